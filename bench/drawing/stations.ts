// A real pod and live cam on a real console: what missions leave behind.
import { itemAt } from '@podbay/formats';
import type { Page } from 'playwright-core';
import type { Screens, Sortie } from '../../e2e/support/screens';
import { report } from './progress';
import { Table } from './table';

const MISSIONS = 20;
/** These are fought until there is a wreck. The rest are stopped in their countdown. */
const FOUGHT_EVERY = 5;
/** Compiled code counts as heap, and goes on growing for a while. */
const HEAP_TOLERANCE_PERCENT = 5;

export async function measureLeaks(screens: Screens, sorties: readonly Sortie[]): Promise<void> {
  const table = new Table(`${MISSIONS} missions in a row`, [
    { title: 'Station' },
    { title: 'GPU objects before' },
    { title: 'After' },
    { title: 'Gained or lost', atMost: 0 },
    { title: 'Heap before (MB)', decimals: 1 },
    { title: 'After', decimals: 1 },
    { title: 'Gained (%)', atMost: HEAP_TOLERANCE_PERCENT, decimals: 1 },
  ]);
  const first = itemAt(sorties, 0);
  // Fonts, sounds and code that are first needed in a fight are part of where a station starts.
  await fly(screens, first, true);
  const before = await holdings(screens, first);
  for (let count = 1; count <= MISSIONS; count++) {
    const sortie = itemAt(sorties, count % sorties.length);
    report(`Mission ${count} of ${MISSIONS}, on ${sortie.map}`);
    await fly(screens, sortie, count % FOUGHT_EVERY === 0);
  }
  const after = await holdings(screens, first);

  screens.all.forEach(({ host }, at) => {
    const [was, is] = [itemAt(before, at), itemAt(after, at)];
    const objects = [was.objects, is.objects, Math.abs(is.objects - was.objects)];
    const heap = [was.megabytes, is.megabytes, 100 * (is.megabytes / was.megabytes - 1)];
    table.add(host.role, ...objects, ...heap);
  });
  table.print();
}

async function fly(screens: Screens, sortie: Sortie, isFought: boolean): Promise<void> {
  await screens.load(sortie);
  await screens.launch();
  if (isFought) await screens.wreck();
  await screens.command('stop');
}

/** Taken with the same mission loaded each time, so that like is compared with like. */
async function holdings(
  screens: Screens,
  sortie: Sortie,
): Promise<{ objects: number; megabytes: number }[]> {
  await screens.load(sortie);
  const [objects, bytes] = [await screens.gpuObjects(), await screens.each(heapBytes)];
  await screens.command('abort');
  return objects.map((kinds, at) => ({
    objects: Object.values(kinds).reduce((sum, count) => sum + count),
    megabytes: itemAt(bytes, at) / 1e6,
  }));
}

interface HeapUsage {
  usedSize: number;
  backingStorageSize: number;
}

/** Of the page and its Worker together, with their array buffers, after collecting garbage. */
async function heapBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const attached = new Promise<{ sessionId: string }>((resolve) =>
    session.once('Target.attachedToTarget', resolve),
  );
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false });
  const { sessionId } = await attached;
  const askWorker = async (method: string): Promise<HeapUsage> => {
    const answer = new Promise<{ message: string }>((resolve) =>
      session.once('Target.receivedMessageFromTarget', resolve),
    );
    const message = JSON.stringify({ id: 1, method });
    await session.send('Target.sendMessageToTarget', { sessionId, message });
    return (JSON.parse((await answer).message) as { result: HeapUsage }).result;
  };

  await Promise.all([page.requestGC(), askWorker('HeapProfiler.collectGarbage')]);
  const heaps = [
    await session.send('Runtime.getHeapUsage'),
    await askWorker('Runtime.getHeapUsage'),
  ];
  await session.detach();
  return heaps.reduce((sum, heap) => sum + heap.usedSize + heap.backingStorageSize, 0);
}
