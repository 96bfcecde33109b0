import { writeSpool, type Bay, type Lobby, type Trial } from '@podbay/formats';
import { missionOf } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { expect, test } from 'vitest';
import type { Prisma } from '../database/generated/client';
import { inDatabase } from '../pilots/testing';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import type { Slot } from '../timeline/plan';
import { whenOf } from './when';

const HOUR_MS = 3_600_000;

async function lobbyOf(venue: TestConsole, { secret }: TestScreen): Promise<Lobby> {
  const headers = { authorization: `Bearer ${secret}` };
  return (await venue.call<Lobby>('GET station/lobby', undefined, headers)).body;
}

/** One in which it is now between six and seven in the morning. */
function zoneAtDawn(): string {
  const hoursBehind = ((new Date().getUTCHours() - 6 + 35) % 24) - 11;
  return `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`;
}

test("offers the venue's day's highlights, or earlier ones, once nothing is in flight", async () => {
  const duel = ['one', 'two'].map((dropzone) => ({ dropzone, bot: 'expert' as const }));
  const bytes = await writeSpool(simulate(missionOf(duel, { length: 15, seed: 1 })));
  const venue = await TestConsole.open();
  await venue.must('PUT venue', { venueName: 'Dawn', venueAddress: null, timeZone: zoneAtDawn() });
  const station = await TestScreen.paired(venue);
  const store = (agoMs: number, more: Partial<Prisma.MissionUncheckedCreateInput> = {}) =>
    inDatabase(venue, async ({ mission }) => {
      const flown = { state: 'finished', bayId: 1, egg: '', outline: {}, rated: true } as const;
      const [endedAt, spool] = [new Date(Date.now() - agoMs), { create: { bytes } }];
      return (await mission.create({ data: { ...flown, endedAt, spool, ...more } })).id;
    });
  const offered = async () =>
    (await lobbyOf(venue, station)).reels.map(({ missionId, isToday }) => [missionId, isToday]);
  const offers = (...reels: [number, boolean][]) =>
    eventually(async () => expect(await offered()).toEqual(reels));

  const flying = await venue.launch({ hosts: [pod(station, 'Viper')] });
  const lastNight = await store(8 * HOUR_MS);
  // Each answer takes several turns, so this is long enough to have read so short a spool.
  for (let asked = 0; asked < 10; asked++) expect(await offered()).toEqual([]);
  await venue.must(`POST missions/${flying}/abort`);
  await offers([lastNight, false]);

  const drill = await venue.must<Bay>('POST bays', { name: 'Drill', kind: 'drill' });
  await store(HOUR_MS, { bayId: drill.id });
  await store(HOUR_MS, { voidReason: 'Power cut' });
  const damaged = await store(HOUR_MS, { spool: { create: { bytes: new Uint8Array(9) } } });
  const stillOnAir = await store(-HOUR_MS);
  const thisMorning = await store(5 * HOUR_MS);
  await offers([thisMorning, true]);
  expect(venue.logged.join()).toContain(`the highlights of mission ${damaged}`);
  expect(venue.logged.join()).not.toContain(`the highlights of mission ${stillOnAir}`);
  expect((await lobbyOf(venue, station)).reels[0]?.highlights[0]?.words).toMatch(/ hits /);
});

test('names who flies next, and the other bays in flight, but no trial', async () => {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue);
  const camera = await TestScreen.paired(venue, { defaultRole: 'camera' });
  await venue.must<Trial>('POST trials');
  const { id } = await venue.must('POST missions', { hosts: [pod(station, '彗星')], title: 'Ada' });
  await venue.must(`POST missions/${id}/load`);
  await venue.reaches(id, 'ready');
  expect(await lobbyOf(venue, camera)).toMatchObject({
    flying: [],
    next: [{ bayName: 'Bay 1', title: 'Ada', callsigns: ['彗星'], when: 'Boarding' }],
  });

  await venue.must(`POST missions/${id}/launch`);
  expect(await lobbyOf(venue, camera)).toMatchObject({
    flying: [{ missionId: id, bayName: 'Bay 1' }],
    next: [],
  });
  expect((await lobbyOf(venue, station)).flying).toEqual([]);
});

test("says a short wait in minutes, and a long one by the venue's clock", () => {
  const nowMs = Date.parse('2030-01-31T05:00Z');
  const when = (minutes: number, stuck = false): string => {
    const slot = { flight: { loaded: null, stuck }, startMs: nowMs + minutes * 60_000 } as Slot;
    return whenOf(slot, nowMs, 'Asia/Tokyo');
  };
  expect([when(0.2), when(4), when(4, true), when(35)]).toEqual([
    'Soon',
    'In 4 min',
    'Soon',
    '14:35',
  ]);
});
