// What a station's page and its Worker hold, read from heap snapshots.
import { itemAt } from '@podbay/formats';
import type { CDPSession, Page } from 'playwright-core';

/** In bytes. Code is what the engine has compiled, and data is all else, array buffers included. */
export interface Heap {
  data: number;
  code: number;
}

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** Taking a snapshot collects the garbage first. */
export async function heapOf(page: Page): Promise<Heap> {
  const session = await page.context().newCDPSession(page);
  const snapshots = [await pageSnapshot(session), await workerSnapshot(session)];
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

async function workerSnapshot(session: CDPSession): Promise<string> {
  const attached = new Promise<{ sessionId: string }>((resolve) =>
    session.once('Target.attachedToTarget', resolve),
  );
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false });
  const { sessionId } = await attached;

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
