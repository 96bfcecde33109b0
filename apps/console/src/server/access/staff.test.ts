import { type List, type LogEntry, type NewToken, type StaffMember } from '@podbay/formats';
import type { Socket } from 'socket.io-client';
import { expect, test } from 'vitest';
import { eventually, TestConsole } from '../testing/test-console';
import { openDesk } from './testing';

type Headers = Record<string, string>;

const DANA = { name: 'Dana', role: 'admin', password: 'correct horse' };
const SAM = { name: 'Sam', password: 'battery staple' };

async function signIn(venue: TestConsole, account: object): Promise<Headers> {
  const { status, headers } = await venue.call('POST session', account, {});
  expect(status).toBe(200);
  return { cookie: headers.get('set-cookie')?.split(';')[0] ?? '' };
}

async function expectEnded(venue: TestConsole, headers: Headers, desk: Socket): Promise<void> {
  expect((await venue.call('GET pilots', undefined, headers)).status).toBe(401);
  await eventually(() => expect(desk.connected).toBe(false));
}

test('an account follows its role, and ends with its removal, but the last admin stays', async () => {
  const venue = await TestConsole.open();
  expect(await venue.refuses(409, 'POST staff', SAM)).toMatch(/first account must be an admin/);
  const dana = await venue.must<StaffMember>('POST staff', DANA);
  const sam = await venue.must<StaffMember>('POST staff', SAM);
  expect(Object.keys(sam)).toEqual(['id', 'name', 'role', 'createdAt']);
  expect(await venue.refuses(409, `PATCH staff/${sam.id}`, { name: 'DANA' })).toMatch(
    /^Dana already has/,
  );
  expect(await venue.refuses(409, `PATCH staff/${dana.id}`, { role: 'operator' })).toMatch(
    /only admin/,
  );
  expect(await venue.refuses(409, `DELETE staff/${dana.id}`)).toMatch(/only admin/);

  const session = await signIn(venue, SAM);
  const desk = await openDesk(venue, session);
  expect((await venue.call('GET staff', undefined, session)).status).toBe(403);
  await venue.must(`PATCH staff/${sam.id}`, { name: 'Samira', role: 'admin' });
  expect((await venue.call('GET staff', undefined, session)).status).toBe(200);

  await venue.must(`DELETE staff/${sam.id}`);
  await expectEnded(venue, session, desk);
  const log = await venue.must<List<LogEntry>>('GET log');
  expect(log.items.map(({ who, what }) => `${who}: ${what}`).reverse()).toEqual([
    'Tester (token): Added Dana as an admin',
    'Tester (token): Added Sam as an operator',
    'Sam: Signed in',
    'Tester (token): Renamed Sam to Samira, an admin',
    'Tester (token): Removed Samira from the staff',
  ]);
});

test('changing a password ends the other sessions, and resetting it ends them all', async () => {
  const venue = await TestConsole.open();
  const { id } = await venue.must<StaffMember>('POST staff', DANA);
  const [here, there] = await Promise.all([signIn(venue, DANA), signIn(venue, DANA)]);
  const [deskHere, deskThere] = await Promise.all([openDesk(venue, here), openDesk(venue, there)]);
  const change = async (current: string): Promise<number> =>
    (await venue.call('PUT session/password', { current, password: 'a second one' }, here)).status;

  expect(await change('a wrong guess')).toBe(403);
  expect(await change(DANA.password)).toBe(204);
  await expectEnded(venue, there, deskThere);
  expect((await venue.call('GET pilots', undefined, here)).status).toBe(200);
  expect(deskHere.connected).toBe(true);

  expect(await venue.refuses(400, `PUT staff/${id}/password`, { password: 'short' })).toMatch(
    /at least 8/,
  );
  await venue.must(`PUT staff/${id}/password`, { password: 'and a third' });
  await expectEnded(venue, here, deskHere);
  await signIn(venue, { ...DANA, password: 'and a third' });
});

test('a token opens the desk until it is revoked', async () => {
  const venue = await TestConsole.open();
  const { secret, ...token } = await venue.must<NewToken>('POST tokens', { name: 'Bookings' });
  const bearer = { authorization: `Bearer ${secret}` };
  expect((await venue.must<List<object>>('GET tokens')).items[0]).toEqual(token);

  const desk = await openDesk(venue, bearer);
  await venue.must(`DELETE tokens/${token.id}`);
  await expectEnded(venue, bearer, desk);
  expect(JSON.stringify(await venue.must('GET log'))).not.toContain(secret);
});
