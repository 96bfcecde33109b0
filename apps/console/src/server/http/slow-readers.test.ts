import express from 'express';
import { once } from 'node:events';
import { createServer, get, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Socket } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { dropStoppedDownloads, MAX_QUEUED_BYTES, MAX_QUEUED_PACKETS } from './slow-readers';
import { ConsoleSockets } from './sockets';

async function listen(http: Server): Promise<string> {
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
}

test.each([
  ['many small messages', MAX_QUEUED_PACKETS, 100],
  ['a few large ones', 10, MAX_QUEUED_BYTES / 8],
])('a reader that is behind by %s is dropped alone, and dials again', async (_, count, size) => {
  const http = createServer();
  const server = new ConsoleSockets(http).createIOServer(0);
  const url = await listen(http);
  onTestFinished(() => server.close());
  const connection = (): Promise<Socket> =>
    new Promise((resolve) => server.once('connection', resolve));
  const dial = (): Promise<Socket> => {
    const client = io(url, { transports: ['websocket'], reconnectionDelay: 10, forceNew: true });
    onTestFinished(() => void client.close());
    return connection();
  };

  const [slow, other] = [await dial(), await dial()];
  const bytes = new Uint8Array(size);
  // Nothing can be read while this loop holds the thread.
  for (let sent = 0; sent < count; sent++) slow.emit('frame', bytes);
  expect(slow.request.socket.destroyed).toBe(true);

  expect((await connection()).id).not.toBe(slow.id);
  expect([slow.connected, other.connected]).toEqual([false, true]);
});

test('a download that stands still is dropped, but not an answer that is slow to make', async () => {
  const app = express().use(dropStoppedDownloads(20));
  const dropped = new Promise<boolean>((resolve) =>
    app.get('/endless', (_request, response) => {
      const block = Buffer.alloc(2 ** 20);
      response.on('drain', () => response.write(block)).write(block);
      response.on('close', () => resolve(response.writableEnded));
    }),
  );
  app.get('/slow', (_request, response) => response.once('timeout', () => response.end('done')));
  const http = createServer(app);
  const url = await listen(http);
  onTestFinished(() => void http.close());
  const ask = (path: string): Promise<IncomingMessage> =>
    new Promise((resolve) => get(url + path, { agent: false }, resolve));

  const unread = await ask('/endless');
  expect(await text(await ask('/slow'))).toBe('done');
  expect(await dropped).toBe(false);
  unread.destroy();
});
