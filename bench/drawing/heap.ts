// What a station's page and its Worker hold, read from heap snapshots.
import { itemAt } from '@podbay/formats';
import type { CDPSession, Page } from 'playwright-core';
import type { Screens } from '../../e2e/support/screens';

const PORTRAITS_MS = 120_000;

/** In bytes. Code is what the engine has compiled, and data is all else, array buffers included. */
export interface Heap {
  data: number;
  code: number;
}

export interface Holdings extends Heap {
  /** On the GPU. */
  objects: number;
}

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** The probe keeps each lost context, and its canvas, until it is read. So the GPU's count comes first. */
export async function holdingsOf(screens: Screens): Promise<Holdings[]> {
  const [objects, heaps] = [await screens.gpuObjects(), await screens.each(heapAtRest)];
  return objects.map((kinds, at) => ({
    objects: Object.values(kinds).reduce((sum, count) => sum + count, 0),
    ...itemAt(heaps, at),
  }));
}

/** While portraits are being drawn a page holds more, by up to 2%. */
async function heapAtRest(page: Page): Promise<Heap> {
  for (;;) {
    // The station's own Worker is the oldest. Another draws the portraits.
    const drawing = page.workers().slice(1);
    await Promise.all(
      drawing.map((worker) => worker.waitForEvent('close', { timeout: PORTRAITS_MS })),
    );
    let hasBegunAnother = page.workers().length > 1;
    const note = (): void => void (hasBegunAnother = true);
    page.on('worker', note);
    const heap = await heapOf(page);
    page.off('worker', note);
    if (!hasBegunAnother) return heap;
  }
}

/** Taking a snapshot collects the garbage first. */
async function heapOf(page: Page): Promise<Heap> {
  const session = await page.context().newCDPSession(page);
  const workerUrl = itemAt(page.workers(), 0).url();
  const snapshots = [await pageSnapshot(session), await workerSnapshot(session, workerUrl)];
  await session.detach();

  const heap = { data: 0, code: 0 };
  for (const text of snapshots) {
    const { snapshot, nodes } = JSON.parse(text) as Snapshot;
    const { node_fields: fields, node_types: types } = snapshot.meta;
    const [typeAt, sizeAt] = [fields.indexOf('type'), fields.indexOf('self_size')];
    for (let node = 0; node < nodes.length; node += fields.length) {
      const type = itemAt(types[0], itemAt(nodes, node + typeAt));
      heap[type === 'code' ? 'code' : 'data'] += itemAt(nodes, node + sizeAt);
    }
  }
  return heap;
}

async function pageSnapshot(session: CDPSession): Promise<string> {
  let text = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  return text;
}

async function workerSnapshot(session: CDPSession, url: string): Promise<string> {
  const attached = new Promise<string>((resolve) =>
    session.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
      if (targetInfo.url === url) resolve(sessionId);
    }),
  );
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false });
  const sessionId = await attached;

  let text = '';
  const taken = new Promise<void>((resolve) =>
    session.on('Target.receivedMessageFromTarget', ({ message }) => {
      const { id, params } = JSON.parse(message) as { id?: number; params?: { chunk?: string } };
      text += params?.chunk ?? '';
      if (id !== undefined) resolve();
    }),
  );
  const message = JSON.stringify({ id: 1, method: 'HeapProfiler.takeHeapSnapshot' });
  await session.send('Target.sendMessageToTarget', { sessionId, message });
  await taken;
  return text;
}
