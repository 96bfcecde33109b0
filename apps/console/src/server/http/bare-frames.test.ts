import { STATION_NAMESPACE } from '@podbay/formats';
import { BARE_FRAME, frameParser, wireBytesOf } from '@podbay/station';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Socket } from 'socket.io';
import { io, type ManagerOptions } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sendBareFrame } from './bare-frames';
import { MAX_QUEUED_PACKETS } from './slow-readers';
import { ConsoleSockets } from './sockets';

async function connect(options: Partial<ManagerOptions>, namespace = STATION_NAMESPACE) {
  const http = createServer();
  const server = new ConsoleSockets(http).createIOServer(0);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}${namespace}`;
  const client = io(url, { transports: ['websocket'], forceNew: true, ...options });
  onTestFinished(() => {
    client.close();
    return server.close();
  });
  const [socket] = await Promise.all([
    new Promise<Socket>((resolve) => server.of(namespace).once('connection', resolve)),
    new Promise<void>((resolve) => client.once('connect', resolve)),
  ]);
  return { client, socket };
}

const bytesOf = (length: number) => Buffer.alloc(length, `${length} bytes`);

test.each([1, 125, 126, 65_535, 65_536])(
  'a frame of %i bytes goes each way as one message, with only the WebSocket header',
  async (length) => {
    const { client, socket } = await connect({ parser: frameParser });
    const frame = bytesOf(length);
    const messages: unknown[] = [];
    socket.conn.on('data', (message: unknown) => messages.push(message));
    client.emit(BARE_FRAME, frame);
    expect(frame.equals((await once(socket, BARE_FRAME))[0])).toBe(true);
    expect(messages).toHaveLength(1);

    const tcp = socket.request.socket;
    const before = tcp.bytesWritten;
    sendBareFrame(socket.conn, frame);
    expect(tcp.bytesWritten - before).toBe(wireBytesOf(length));
    expect(frame.equals(await new Promise((heard) => client.once(BARE_FRAME, heard)))).toBe(true);
  },
);

test('frames keep their place among ordinary messages and their attachments', async () => {
  const { client, socket } = await connect({ parser: frameParser });
  const heard: unknown[][] = [];
  client.onAny((...event) => heard.push(event));
  sendBareFrame(socket.conn, bytesOf(1));
  socket.emit('two', bytesOf(2), bytesOf(3));
  sendBareFrame(socket.conn, bytesOf(4));
  socket.emit('message', 'last');
  await vi.waitFor(() => expect(heard).toHaveLength(4), 5000);
  expect(heard).toEqual([
    [BARE_FRAME, bytesOf(1)],
    ['two', bytesOf(2), bytesOf(3)],
    [BARE_FRAME, bytesOf(4)],
    ['message', 'last'],
  ]);
});

test('an ordinary client is understood, attachments and all', async () => {
  const { client, socket } = await connect({});
  socket.on('frame', (bytes, answer) => answer(bytes));
  expect(await client.emitWithAck('frame', bytesOf(9))).toEqual(bytesOf(9));
});

test('a frame from a connection that is no station closes it', async () => {
  const { client, socket } = await connect({ parser: frameParser }, '/desk');
  client.emit(BARE_FRAME, bytesOf(9));
  expect(await once(socket, 'disconnect')).toContain('forced close');
});

test('a reader that is too many frames behind is dropped', async () => {
  const { socket } = await connect({ parser: frameParser });
  const [wire, frame] = [socket.request.socket, bytesOf(1000)];
  // Nothing can be read while these loops hold the thread. The first fills the kernel's buffers.
  while (wire.writableLength === 0) sendBareFrame(socket.conn, frame);
  for (let sent = 0; sent <= MAX_QUEUED_PACKETS; sent++) sendBareFrame(socket.conn, frame);
  expect(wire.destroyed).toBe(false);
  sendBareFrame(socket.conn, frame);
  expect(wire.destroyed).toBe(true);
});

test('a connection that is lost within a packet does not spoil the next', () => {
  const decoder = new frameParser.Decoder();
  const decoded: unknown[] = [];
  decoder.on('decoded', ({ data }) => decoded.push(data));
  decoder.add('51-/stations,["frame",{"_placeholder":true,"num":0}]');
  decoder.destroy();
  decoder.add(bytesOf(3));
  expect(decoded).toEqual([[BARE_FRAME, bytesOf(3)]]);
});
