// Plants a pilot's name and email, flies them, and searches all that leaves the staff's hands.
import {
  readSpool,
  unpackOpening,
  WATCH_NAMESPACE,
  WIRE_VERSION,
  type Pilot,
  type Sheets,
} from '@podbay/formats';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { fillBay } from '../groups/testing';
import { eventually, TestConsole } from '../testing/test-console';
import { bearer, dial } from './testing';
import { ROUTES } from './who-may';

const PILOT = { callsign: 'Wraith', name: 'Morgana Quillfeather', email: 'mq@privacy.example' };
const PERSONAL = /morgana|quillfeather|privacy\.example/i;

function textOf(value: unknown): string {
  if (value instanceof Uint8Array) return Buffer.from(value).toString('latin1');
  return inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });
}

test('a name and an email reach no station, spool, spectator, take-home link or log', async () => {
  const venue = await TestConsole.open();
  const seen = new Map<string, string>();
  const see = (where: string, ...values: unknown[]): void =>
    void seen.set(where, [seen.get(where), ...values.map(textOf)].join('\n'));

  const stations = await fillBay(venue, 'A', 1, ['camera', 'review']);
  for (const { socket, role } of stations) socket.onAny((...event) => see(`a ${role}`, ...event));
  const auth = { wireVersion: WIRE_VERSION, tuning: {} };
  const onAny = (event: string, payload: Uint8Array, answer: () => void): void => {
    see('a spectator', event === 'opening' ? unpackOpening(payload) : payload);
    answer();
  };
  await dial(venue.url + WATCH_NAMESPACE, { auth, onAny, reconnection: true });

  let key = '';
  const readAllThatAStationMay = async (id: number): Promise<void> => {
    const paths = ROUTES.filter(({ who }) => who.includes('station'))
      .flatMap(({ paths }) => Object.entries(paths))
      .flatMap(([path, methods]) => (methods.includes('GET') ? path : []));
    for (const { secret } of stations) {
      for (const path of paths) {
        const route = `GET ${path.replace(':key', key).replace(/:\w+/g, String(id))}`;
        see(path, (await venue.call(route, undefined, bearer(secret))).body);
      }
    }
  };

  const pilot = await venue.must<Pilot>('POST pilots', PILOT);
  const group = { pilots: [{ pilotId: pilot.id }], settings: { fillTo: 2 } };
  const { id } = await venue.must('POST groups', group);
  await venue.must('POST groups', group);
  await venue.reaches(id, 'ready');
  await venue.must(`POST missions/${id}/launch`);
  for (const station of stations) station.join();
  await venue.fly(id, 1);
  await eventually(() => expect(seen.get('a spectator')).toContain(PILOT.callsign));
  await readAllThatAStationMay(id);
  await venue.must(`POST missions/${id}/stop`);
  const correction = { callsign: PILOT.callsign, points: 5, reason: `${PILOT.name} complained` };
  await venue.must(`POST missions/${id}/corrections`, correction);
  await venue.must(`POST missions/${id}/void`, { reason: `Refund to ${PILOT.email}` });
  key = (await venue.must<Sheets>(`GET missions/${id}/sheets`)).replayUrl.split('/').at(-1) ?? '';
  await readAllThatAStationMay(id);

  await venue.must(`GET pilots?search=${encodeURIComponent(PILOT.email)}`);
  const spool = await venue.must<Buffer>(`GET missions/${id}/spool`);
  see('the spool', spool, readSpool(spool, 'mission.spl').files);
  for (const name of readdirSync(venue.dataDir).filter((each) => each.startsWith('last.'))) {
    see(name, readFileSync(join(venue.dataDir, name)));
  }
  see("the console's own log", venue.logged);

  // Each of these has the pilot in it, so a search of it is a search of something.
  const carriers = ['a pod', 'a camera', 'a review', 'a spectator', 'the spool', 'last.egg'];
  for (const where of [...carriers, 'spools', 'signs', 'station/lobby', 'board', 'replays/:key']) {
    expect.soft(seen.get(where)?.includes(PILOT.callsign), where).toBe(true);
  }
  expect(textOf(await venue.must('GET pilots'))).toMatch(PERSONAL);
  expect([...seen].filter(([, text]) => PERSONAL.test(text)).map(([where]) => where)).toEqual([]);
});
