import type { Session } from '@podbay/formats';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

const ADMIN = { name: 'Dana', password: 'correct horse' };

function keyOf({ setupLink }: TestConsole): string {
  return new URL(setupLink ?? '').hash.slice(1);
}

function cookieOf({ headers }: { headers: Headers }): { cookie: string } {
  return { cookie: headers.get('set-cookie')?.split(';')[0] ?? '' };
}

test('the set-up link makes one admin, however many times it is used at once', async () => {
  const venue = await TestConsole.open();
  expect((await venue.call('POST setup', { ...ADMIN, key: 'wrong' }, {})).status).toBe(403);

  const setup = { ...ADMIN, key: keyOf(venue) };
  const answers = await Promise.all([1, 2, 3].map(() => venue.call('POST setup', setup, {})));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);

  await venue.stop();
  await venue.start();
  expect(venue.setupLink).toBeNull();
});

test('a session starts with the right password, works from our own pages alone, and ends', async () => {
  const venue = await TestConsole.open();
  await venue.call('POST setup', { ...ADMIN, key: keyOf(venue) }, {});
  expect((await venue.call('POST session', { ...ADMIN, password: 'wrong' }, {})).status).toBe(401);

  const signedIn = await venue.call<Session>('POST session', { ...ADMIN, name: 'DANA' }, {});
  const session = cookieOf(signedIn);
  expect(signedIn.body).toEqual({ user: { name: 'Dana', role: 'admin' }, needsSetup: false });
  expect(signedIn.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Strict/);

  const addFrom = async (origin: string): Promise<number> =>
    (await venue.call('POST pilots', { callsign: 'Wraith' }, { ...session, origin })).status;
  expect(await addFrom('http://elsewhere.example')).toBe(403);
  expect(await addFrom(venue.url)).toBe(201);

  await venue.call('DELETE session', undefined, session);
  expect((await venue.call('GET pilots', undefined, session)).status).toBe(401);
});

test('no secret is stored as it is', async () => {
  const venue = await TestConsole.open();
  const { cookie } = cookieOf(await venue.call('POST setup', { ...ADMIN, key: keyOf(venue) }, {}));
  const station = await TestScreen.paired(venue);
  await venue.stop();

  const stored = readdirSync(venue.dataDir)
    .filter((name) => name.startsWith('podbay.db'))
    .map((name) => readFileSync(join(venue.dataDir, name), 'latin1'))
    .join('');
  expect(stored).toContain(ADMIN.name);
  for (const secret of [ADMIN.password, venue.token, station.secret, cookie.split('=')[1]]) {
    expect(stored).not.toContain(secret);
  }
});

test('only an admin changes the settings, and links then use the venue address', async () => {
  const venue = await TestConsole.open();
  const settings = { venueName: 'The Hangar', venueAddress: 'http://hangar.example:4100/' };
  const operator = { authorization: `Bearer ${await venue.makeToken('operator')}` };

  expect((await venue.call('PUT venue', settings, operator)).status).toBe(403);
  expect((await venue.call('GET venue', undefined, operator)).body).toMatchObject({
    linkBase: venue.url,
    lanUrls: [],
  });
  expect(await venue.must('PUT venue', settings)).toMatchObject({
    linkBase: 'http://hangar.example:4100',
  });
});
