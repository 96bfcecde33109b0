import {
  MAX_WAITING_SIGN_UPS,
  SIGN_UP_LAPSE_MINUTES,
  itemAt,
  type JoinOffer,
  type List,
  type MissionView,
  type Pilot,
  type PilotPass,
} from '@podbay/formats';
import { open } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_GUESSES_PER_MINUTE } from '../access/guesses';
import { newSecret } from '../access/secrets';
import { Alarms } from '../core/alarms';
import { steadyDate } from '../core/steady-time';
import { Database } from '../database/database';
import { DeskService } from '../desk/desk.service';
import { fillBay, people, podsOf } from '../groups/testing';
import { flown } from '../pilots/testing';
import { eventually, TestConsole } from '../testing/test-console';
import { MAX_SIGN_UPS } from './allowances';
import { SignUpDoor } from './door.service';
import { Passes } from './passes.service';
import { SIGN_UP_KEPT_HOURS } from './requests.service';
import { Phone, waitingAt, waitingIds } from './testing';

const minutesAgo = (minutes: number) => new Date(steadyDate().getTime() - minutes * 60_000);

async function openVenue(): Promise<[TestConsole, Phone]> {
  const venue = await TestConsole.open();
  await venue.must('PUT sign-ups/settings', { isOpen: true });
  return [venue, new Phone(venue)];
}

async function corruptSignUps(database: Database): Promise<void> {
  await database.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
  const pages = await database.$queryRaw<{ start: bigint }[]>`
    SELECT (rootpage - 1) * page_size start FROM sqlite_schema, pragma_page_size
    WHERE tbl_name = 'SignUp'`;
  const file = await open(database.guard.file, 'r+');
  onTestFinished(() => file.close());
  for (const { start } of pages) await file.write('junk', Number(start));
  await database.$queryRaw`PRAGMA shrink_memory`;
}

test('guests ask once, and are seated once: as a new group, or in free pods', async () => {
  const venue = await TestConsole.open();
  const phone = new Phone(venue);
  const door = venue.app.get(SignUpDoor);
  await fillBay(venue, 'A', 3);

  expect(await door.joinUrl()).toBeNull();
  expect(await phone.call('GET join')).toMatchObject({ status: 403 });
  expect((await phone.ask('Early')).body.message).toMatch(/switched off. Ask at the desk/);
  await venue.must('PUT sign-ups/settings', { isOpen: true });
  expect(await door.joinUrl()).toBe(`${venue.url}/join`);
  const { mechs } = (await phone.call<JoinOffer>('GET join')).body;
  expect(mechs[0]).toMatchObject({
    vehicle: 'flicker',
    description: expect.stringMatching(/scout/),
  });

  const key = newSecret();
  const taps = await Promise.all([phone.ask('Wraith', { key }), phone.ask('Wraith', { key })]);
  expect(taps.map(({ body }) => body.state)).toEqual(['waiting', 'waiting']);
  await phone.ask('Moth', { friendKey: key });
  expect(await waitingAt(venue)).toMatchObject([
    { callsign: 'Wraith', pilotId: null },
    { callsign: 'Moth', friendOf: 'Wraith' },
  ]);

  const ids = await waitingIds(venue);
  const confirm = () => venue.call<MissionView>('POST sign-ups/confirm', { ids });
  const database = venue.app.get(Database);
  /** As a kill would, once the mission has been written. */
  const failHalfway = async (confirmation: object) => {
    await database.$executeRaw`
      CREATE TRIGGER halfway BEFORE UPDATE ON SignUp BEGIN SELECT RAISE(ABORT, 'Stopped'); END`;
    const seats = await database.crewMember.count();
    expect((await venue.call('POST sign-ups/confirm', confirmation)).status).toBeGreaterThan(400);
    expect(await database.crewMember.count()).toBe(seats);
    await database.$executeRaw`DROP TRIGGER halfway`;
  };
  await failHalfway({ ids });
  const answers = await Promise.all([confirm(), confirm()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  const { items: missions } = await venue.must<List<MissionView>>('GET missions');
  expect(missions.map(people)).toMatchObject([
    [{ callsign: 'Wraith', vehicle: 'goad', experience: 'veteran' }, { callsign: 'Moth' }],
  ]);
  expect(await phone.follow({ key })).toMatchObject({
    state: 'confirmed',
    seat: { bay: 'Bay 1', pod: 'A1', waitMinutes: expect.any(Number) },
  });
  expect(await phone.call(`DELETE join/requests/${key}`)).toMatchObject({ status: 409 });

  const missionId = itemAt(missions, 0).id;
  const [third, fourth] = [await phone.ask('Tern'), await phone.ask('Skua')];
  const late = await waitingIds(venue);
  expect(await venue.refuses(409, 'POST sign-ups/confirm', { ids: late, missionId })).toMatch(
    /room for 1 more, not 2/,
  );
  await failHalfway({ ids: late.slice(0, 1), missionId });
  const joined = await venue.must('POST sign-ups/confirm', { ids: late.slice(0, 1), missionId });
  expect(podsOf(joined)).toEqual(['A1', 'A2', 'A3']);
  expect((await phone.follow(third)).seat?.pod).toBe('A3');
  await venue.must('POST sign-ups/decline', { ids: late.slice(1) });
  expect((await phone.follow(fourth)).state).toBe('declined');

  const leaver = await phone.ask('Skua');
  const left = await waitingIds(venue);
  await phone.call(`DELETE join/requests/${leaver.key}`);
  expect(await venue.refuses(409, 'POST sign-ups/confirm', { ids: left })).toMatch(/withdrawn/);

  await phone.ask('Petrel');
  await venue.must('POST groups', { pilots: [{ callsign: 'Petrel' }] });
  expect(
    await venue.refuses(409, 'POST sign-ups/confirm', { ids: await waitingIds(venue) }),
  ).toMatch(/Petrel is queued in mission \d+ already/);

  await venue.must('PUT sign-ups/settings', { isOpen: false });
  expect(await phone.ask('Latecomer')).toMatchObject({ status: 403 });
  await venue.must(`POST missions/${missionId}/abort`);
  expect(await phone.follow(third)).toMatchObject({ state: 'confirmed', seat: null });
  await venue.must(`POST missions/${missionId}/again`);
  expect((await phone.follow(third)).seat?.stage).toMatch(/queued|boarding/);
});

test("nobody takes another's callsign, and a guest who comes back owns theirs", async () => {
  const [venue, phone] = await openVenue();
  const database = venue.app.get(Database);
  await fillBay(venue, 'A', 3);
  const details = { name: 'A Name', email: 'a@example.com', vehicle: 'pikeman' };
  const roster = await venue.must<Pilot>('POST pilots', { callsign: 'Straße', ...details });
  await flown(venue, ['Comet', 'Lark'], minutesAgo(3 * 24 * 60));
  await flown(venue, ['Today']);
  await venue.must('PUT roster/blocklist', { lines: ['rude'] });
  await phone.ask('Waiter');

  for (const callsign of ['STRASSE', 'Stra\u200bße', 'today', 'WAITER']) {
    expect((await phone.ask(callsign)).body.message, callsign).toMatch(/is taken/);
  }
  expect(await phone.ask('Rude')).toMatchObject({ status: 400 });
  expect((await phone.ask('Fine', { vehicle: 'tank' })).body.message).toMatch(/expected one of/);

  const guestId = async (callsign: string) =>
    (await database.pilot.findFirstOrThrow({ where: { callsign } })).id;
  const [cometId, larkId] = [await guestId('Comet'), await guestId('Lark')];
  const passes = venue.app.get(Passes);
  const ids = [roster.id, cometId, larkId, 9999];
  const [codes, again] = await Promise.all([passes.of(ids), passes.of(ids)]);
  expect([codes.size, again]).toEqual([3, codes]);
  const codeOf = (id: number) => codes.get(id)?.code.toLowerCase();
  const greet = (id: number) => phone.call('POST join/pilot', { code: codeOf(id) });

  expect((await greet(roster.id)).body).toEqual({
    callsign: 'Straße',
    vehicle: 'pikeman',
    experience: 'novice',
    isCallsignTaken: false,
  });
  expect(await phone.ask('Straße', { code: codeOf(cometId) })).toMatchObject({ status: 409 });
  await venue.must('POST pilots', { callsign: 'Lark' });
  expect((await greet(larkId)).body).toMatchObject({ isCallsignTaken: true });
  await phone.ask('Skylark', { code: codeOf(larkId) });
  await phone.ask('Comet', { code: codeOf(cometId), vehicle: 'bastille' });
  expect((await phone.ask('Twin', { code: codeOf(cometId) })).body.message).toMatch(/already/);

  const mission = await venue.must('POST sign-ups/confirm', { ids: await waitingIds(venue) });
  expect(people(mission)).toMatchObject([
    { callsign: 'Waiter', guest: true },
    { callsign: 'Skylark', guest: false, pilotId: larkId },
    { callsign: 'Comet', guest: false, pilotId: cometId, vehicle: 'bastille' },
  ]);
  await venue.refuses(409, 'POST pilots', { callsign: 'comet' });

  const fresh = await venue.must<PilotPass>(`POST pilots/${roster.id}/pass`);
  expect(fresh.url).toBe(`${venue.url}/join#code=${fresh.code.replaceAll('-', '')}`);
  expect(await venue.must(`GET pilots/${roster.id}/pass`)).toEqual(fresh);
  for (let guess = 0; guess < MAX_GUESSES_PER_MINUTE; guess++) {
    expect(await greet(roster.id)).toMatchObject({ status: 404 });
  }
  expect(await phone.ask('Straße', { code: fresh.code })).toMatchObject({ status: 429 });
  expect(await phone.ask('Newcomer')).toMatchObject({ status: 201 });
  expect(await phone.call('POST session', { name: 'a', password: 'b' })).not.toMatchObject({
    status: 429,
  });
});

test('requests lapse, are capped and rationed, and their loss leaves the desk drawn', async () => {
  const [venue, phone] = await openVenue();
  const database = venue.app.get(Database);
  const first = await phone.ask('First');
  const ids = await waitingIds(venue);
  await database.signUp.updateMany({ data: { askedAt: minutesAgo(SIGN_UP_LAPSE_MINUTES + 1) } });
  expect([(await phone.follow(first)).state, await waitingAt(venue)]).toEqual(['lapsed', []]);
  expect(await venue.refuses(409, 'POST sign-ups/confirm', { ids })).toMatch(/lapsed/);

  await database.signUp.createMany({
    data: Array.from({ length: MAX_WAITING_SIGN_UPS }, (_, index) => ({
      keyHash: `${index}`,
      callsign: `Guest ${index}`,
      vehicle: 'goad',
      experience: 'novice' as const,
      askedAt: steadyDate(),
    })),
  });
  expect((await phone.ask('Extra')).body.message).toMatch(/list is full/);

  await database.signUp.updateMany({ data: { askedAt: minutesAgo(SIGN_UP_KEPT_HOURS * 61) } });
  expect(await phone.call(`GET join/requests/${first.key}`)).toMatchObject({ status: 404 });
  const key = newSecret();
  await phone.ask('First', { key });
  expect(await database.signUp.count()).toBe(1);
  for (let asked = 2; asked < MAX_SIGN_UPS; asked++) {
    expect(await phone.ask(`Friend ${asked}`)).toMatchObject({ status: 201 });
  }
  const refused = await phone.ask('One more');
  expect([refused.status, refused.headers.has('retry-after')]).toEqual([429, true]);
  expect((await phone.ask('First', { key })).body.state).toBe('waiting');

  const desk = venue.app.get(DeskService);
  expect((await desk.read()).signUps).toHaveLength(MAX_SIGN_UPS - 1);
  await corruptSignUps(database);
  expect(await desk.read()).toMatchObject({ bays: [{ name: 'Bay 1' }], signUps: null });
  const alarms = () =>
    venue.app
      .get(Alarms)
      .list()
      .map(({ key }) => key);
  await eventually(async () => expect(alarms()).toContain('database-damage'));
  await venue.must('DELETE alarms/database-damage');
  expect((await desk.read()).signUps).toBeNull();
  // The steps that the alarm would take to come back.
  await database.guard.refreshStandby();
  await venue.must('GET backups');
  expect(alarms()).not.toContain('database-damage');
});
