// Revoking whoever is already in, and limiting those who keep knocking.
import {
  STATION_NAMESPACE,
  WATCH_NAMESPACE,
  WIRE_VERSION,
  type List,
  type NewToken,
  type Pairing,
} from '@podbay/formats';
import { request } from 'node:http';
import type { Socket } from 'socket.io-client';
import { expect, test } from 'vitest';
import { inDatabase } from '../pilots/testing';
import { MAX_PAIRINGS_PER_ADDRESS } from '../stations/screens.service';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import type { Dialler } from './credentials';
import { MAX_GUESSES_PER_MINUTE } from './guesses';
import { MAX_DIALS_PER_MINUTE, PairingGateway } from './pairing.gateway';
import { newSecret } from './secrets';
import { dial, openDesk, signedIn } from './testing';

const DANA = { name: 'Dana', role: 'admin', password: 'correct horse' };
/** Of the systems that we run on, macOS alone has no second address on loopback. */
const HAS_SECOND_ADDRESS = process.platform !== 'darwin';
const SECOND_ADDRESS = '127.0.0.2';

const ends = (socket: Socket): Promise<void> =>
  eventually(() => expect(socket.connected).toBe(false));

test('a revoked token, session or station loses its sockets, and nobody else does', async () => {
  const venue = await TestConsole.open();
  const watchAs = (secret: string): Promise<Socket> =>
    dial(venue.url + WATCH_NAMESPACE, {
      auth: { wireVersion: WIRE_VERSION, tuning: {}, authorization: `Bearer ${secret}` },
    });
  const token = await venue.must<NewToken>('POST tokens', { name: 'Stream' });
  const [station, other] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  const [sam, kit, lee] = [
    await signedIn(venue, 'Sam', 'operator'),
    await signedIn(venue, 'Kit', 'operator'),
    await signedIn(venue, 'Lee', 'operator'),
  ];
  const [stream, lobby, phone, samDesk, kitDesk, leeDesk] = await Promise.all([
    watchAs(token.secret),
    watchAs(station.secret),
    watchAs('made-up'),
    openDesk(venue, { cookie: sam.cookie }),
    openDesk(venue, { cookie: kit.cookie }),
    openDesk(venue, { cookie: lee.cookie }),
  ]);
  const [stationsId, othersId] = [station.socket.id, other.socket.id];

  await venue.must(`DELETE tokens/${token.id}`);
  await ends(stream);
  expect(lobby.connected).toBe(true);

  await venue.must(`DELETE stations/${station.id}`);
  await ends(lobby);
  await eventually(() => expect([stationsId, undefined]).not.toContain(station.socket.id));
  await station.hears('pair');
  expect((await station.call('GET sign')).status).toBe(401);

  await venue.must(`DELETE staff/${sam.id}/sessions`);
  await ends(samDesk);
  expect((await venue.call('GET pilots', undefined, { cookie: sam.cookie })).status).toBe(401);
  await venue.call('DELETE session', undefined, { cookie: kit.cookie });
  await ends(kitDesk);

  expect(leeDesk.connected).toBe(true);
  await inDatabase(venue, ({ session }) =>
    session.updateMany({ data: { expiresAt: new Date(0) } }),
  );
  await ends(leeDesk);
  expect([phone.connected, other.socket.id]).toEqual([true, othersId]);
});

test('guesses are limited even when made at once, and lock out only their own address', async () => {
  const venue = await TestConsole.open();
  const guess = async (route: string, body: object): Promise<number> =>
    (await venue.call(route, { ...DANA, ...body }, {})).status;
  for (let count = 2; count < MAX_GUESSES_PER_MINUTE; count++) {
    expect(await guess('POST setup', { key: 'wrong' })).toBe(403);
  }
  await venue.must('POST staff', DANA);
  const { headers } = await venue.call('POST session', DANA, {});
  const session = { cookie: headers.get('set-cookie')?.split(';')[0] ?? '' };

  const statuses = await Promise.all(
    [1, 2, 3, 4].map(() => guess('POST session', { password: '?' })),
  );
  expect(statuses.sort()).toEqual([401, 401, 429, 429]);
  const refusal = await venue.call('POST session', DANA, {});
  expect(refusal.body.message).toBe(
    `Too many wrong tries from this device. Try again in ${refusal.headers.get('retry-after')} s.`,
  );
  const change = { current: '?', password: 'a second one' };
  expect((await venue.call('PUT session/password', change, session)).status).toBe(429);
  expect((await venue.call('GET pilots', undefined, session)).status).toBe(200);

  if (!HAS_SECOND_ADDRESS) return;
  const elsewhere = await new Promise((resolve) => {
    const json = { 'content-type': 'application/json' };
    const options = { method: 'POST', localAddress: SECOND_ADDRESS, headers: json };
    request(`${venue.url}/api/session`, options, (answer) =>
      resolve(answer.resume().statusCode),
    ).end(JSON.stringify(DANA));
  });
  expect(elsewhere).toBe(200);
});

test("one address can neither fill the desk's pairing list nor shut a station out", async () => {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue);
  const knock = (secret = newSecret(), more = {}): Promise<Socket> =>
    dial(venue.url + STATION_NAMESPACE, { auth: { ...station.socket.auth, secret }, ...more });
  const pairings = async (): Promise<Pairing[]> =>
    (await venue.must<List<Pairing>>('GET pairings')).items;

  const crowd = Array.from({ length: MAX_PAIRINGS_PER_ADDRESS + 1 }, () => new TestScreen(venue));
  await eventually(() => expect(crowd.every(({ socket }) => socket.connected)).toBe(true));
  await eventually(async () => expect(await pairings()).toHaveLength(MAX_PAIRINGS_PER_ADDRESS));
  await venue.must('POST stations', { code: (await pairings())[0]?.code });
  // The one that was left waiting takes the place that has come free.
  for (const screen of crowd) await screen.hears('pair');

  // Real dials would take a busy machine longer than the minute that they are counted in.
  const gateway = venue.app.get(PairingGateway);
  const handshake = { address: '127.0.0.1', auth: {} } as Dialler['handshake'];
  const stranger = { handshake, nsp: { name: STATION_NAMESPACE } };
  await eventually(async () => {
    const dials = Array.from({ length: MAX_DIALS_PER_MINUTE }, () => gateway.admit(stranger));
    await Promise.allSettled(dials);
    expect((await knock()).connected).toBe(false);
  });
  expect((await knock(station.secret)).connected).toBe(true);
  expect(await pairings()).toHaveLength(MAX_PAIRINGS_PER_ADDRESS);

  if (!HAS_SECOND_ADDRESS) return;
  await knock(newSecret(), { localAddress: SECOND_ADDRESS });
  await eventually(async () => expect((await pairings()).at(-1)?.ip).toBe(SECOND_ADDRESS));
});
