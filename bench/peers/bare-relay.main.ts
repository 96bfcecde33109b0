// The least that a relay can do: once a tick, it sends every pod all that has come since the last.
// It reads nothing, compresses nothing, frames each batch once, and wakes only when a tick is due.
import { TICKS_PER_SECOND } from '@podbay/formats';
import type { AddressInfo, Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { webSocketMessageOf } from '../../apps/console/src/server/http/bare-frames';

const TICK_MS = 1000 / TICKS_PER_SECOND;

const pods = new Set<Socket>();
const batch = Buffer.allocUnsafe(2 ** 24);
let length = 0;

const server = new WebSocketServer({
  host: '127.0.0.1',
  port: 0,
  perMessageDeflate: false,
  skipUTF8Validation: true,
});
server.on('connection', (pod, { socket, url = '' }) => {
  const seat = Number(url.slice(1));
  pods.add(socket);
  pod.on('close', () => pods.delete(socket));
  pod.on('message', (frame: Buffer, isBinary) => {
    if (!isBinary) return;
    length = batch.writeUInt8(seat, length);
    length = batch.writeUInt16BE(frame.length, length);
    length += frame.copy(batch, length);
  });
});
server.on('listening', () => process.send?.((server.address() as AddressInfo).port));
process.on('disconnect', () => process.exit());

function tick(): void {
  // To the next whole tick, though this timer may have fired a little before its own.
  const nowMs = performance.now();
  setTimeout(tick, (Math.floor(nowMs / TICK_MS + 0.5) + 1) * TICK_MS - nowMs);
  if (length === 0) return;
  const message = webSocketMessageOf(batch.subarray(0, length));
  length = 0;
  for (const socket of pods) socket.write(message);
}
tick();
