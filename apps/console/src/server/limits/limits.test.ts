import { DESK_NAMESPACE, MAX_SPOOL_BYTES, WATCH_NAMESPACE, WIRE_VERSION } from '@podbay/formats';
import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished } from 'vitest';
import { TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { MAX_BODY_BYTES, MAX_JSON_ITEMS, MAX_OPEN_BODY_BYTES } from './bodies.guard';
import { MAX_MESSAGE_BYTES, MAX_MESSAGES } from './messages';
import { MAX_REPLAY_DOWNLOADS } from './open-routes.guard';

const AS_JSON = { 'content-type': 'application/json' };

/** The answer to a request whose body has only begun. */
async function answerToStart(url: string, headers: object, start = Buffer.from('x')) {
  const request = httpRequest(url, { method: 'POST', headers: { ...headers }, agent: false });
  request.on('error', () => undefined).write(start);
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  const { message } = (await json(response)) as { message: string };
  request.destroy();
  return `${response.statusCode} ${message}`;
}

it('refuses requests that are over a limit, without waiting for the rest of them', async () => {
  const venue = await TestConsole.open();
  const staff = { authorization: `Bearer ${venue.token}` };
  const start = (route: string, headers: object, bytes?: number) =>
    answerToStart(`${venue.url}/api/${route}`, headers, Buffer.alloc(bytes ?? 1, ' '));

  expect(await start('spools', { ...staff, 'content-length': MAX_SPOOL_BYTES + 1 })).toBe(
    '413 The body is too large: the limit is 320 MB.',
  );
  expect(await start('spools', { 'content-length': 1000 })).toMatch(/^401 Sign in/);
  expect(await start('missions', staff, MAX_BODY_BYTES + 1)).toMatch(/^413 .* 1 MB/);
  expect(await start('session', AS_JSON, MAX_OPEN_BODY_BYTES + 1)).toMatch(/^413 .* 16 kB/);

  const deep = `{"callsign":"Rook","x":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
  const nested = await venue.call('POST pilots', deep, { ...staff, ...AS_JSON });
  expect([nested.status, nested.body.message]).toEqual([400, expect.stringMatching('too deep')]);
  const hosts = Array(MAX_JSON_ITEMS + 1).fill(0);
  expect(await venue.refuses(400, 'POST missions', { hosts })).toMatch('too long');

  const download = (headers = {}) => venue.call('GET replays/none/page', undefined, headers);
  const allowed = await Promise.all(Array.from({ length: MAX_REPLAY_DOWNLOADS }, () => download()));
  expect(new Set(allowed.map(({ status }) => status))).toEqual(new Set([404]));
  const { status, headers } = await download();
  expect([status, Number(headers.get('retry-after')) > 0]).toEqual([429, true]);
  expect((await download(staff)).status).toBe(404);
  expect((await venue.call('GET health', undefined, {})).status).toBe(200);
});

it('hangs up on a socket of any namespace that sends too much, and serves the rest', async () => {
  const venue = await TestConsole.open();
  const [bystander, station] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  const dial = async (namespace: string) => {
    const socket = io(venue.url + namespace, {
      auth: { token: venue.token, wireVersion: WIRE_VERSION },
      transports: ['websocket'],
      forceNew: true,
    });
    onTestFinished(() => void socket.close());
    await new Promise<void>((resolve) => socket.once('connect', resolve));
    return socket;
  };
  const cut = async (socket: TestScreen['socket'], count: number, bytes: number) => {
    const reason = new Promise((resolve) => socket.once('disconnect', resolve));
    for (let left = count; left > 0; left--) socket.emit('noise', new Uint8Array(bytes));
    return reason;
  };
  const flood = (2 * MAX_MESSAGES.atOnce * 1024) / 200_000;

  expect(await cut(station.socket, 1, MAX_MESSAGE_BYTES + 1)).toMatch(/^transport/);
  expect(await cut(await dial(DESK_NAMESPACE), 1, MAX_MESSAGE_BYTES + 1)).toMatch(/^transport/);
  expect(await cut(await dial(WATCH_NAMESPACE), flood, 200_000)).toMatch(/^transport/);
  await bystander.socket.timeout(30_000).emitWithAck('message', null);
});
