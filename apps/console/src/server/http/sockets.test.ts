import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Socket } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { ConsoleSockets } from './sockets';

test('a reader that falls far behind is dropped, and dials again', async () => {
  const http = createServer().listen(0, '127.0.0.1');
  const server = new ConsoleSockets(http).createIOServer(0);
  await once(http, 'listening');
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const client = io(url, { transports: ['websocket'], reconnectionDelay: 10 });
  onTestFinished(async () => {
    client.close();
    await server.close();
  });
  const connection = (): Promise<Socket> =>
    new Promise((resolve) => server.once('connection', resolve));

  const socket = await connection();
  const dropped = new Promise((resolve) => socket.once('disconnect', resolve));
  // Nothing can be read while this loop holds the thread.
  for (let frame = 0; frame < 1000; frame++) socket.emit('frame', new Uint8Array(100));

  expect(await dropped).toBe('forced close');
  expect((await connection()).id).not.toBe(socket.id);
});
