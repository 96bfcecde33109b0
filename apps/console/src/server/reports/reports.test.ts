import type { Report } from '@podbay/formats';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase, type Database } from '../database/database';
import { TestConsole } from '../testing/test-console';
import { addMission, addPilots, addPods, type PastMission } from './testing';

/** Bay 1 has pods 1 and 2, and bay 2 pods 3 and 4. Bay 3 is a trial's. */
async function venueThatFlew(
  timeZone: string,
  missions: PastMission[],
): Promise<{ venue: TestConsole; database: Database }> {
  const venue = await TestConsole.open();
  await venue.must('PUT venue', { venueName: 'Hangar', venueAddress: null, timeZone });
  const database = await openDatabase(venue.dataDir);
  onTestFinished(() => database.$disconnect());
  await database.bay.createMany({
    data: [
      { name: 'Bay 2', kind: 'venue' },
      { name: 'Try it', kind: 'trial' },
    ],
  });
  await addPods(database, 1, [1, 2]);
  await addPods(database, 2, [3, 4]);
  await addPilots(database, 6);
  for (const mission of missions) await addMission(database, mission);
  return { venue, database };
}

test('only what was really flown counts, and a pilot is new once', async () => {
  const uncounted = { launchedAt: '2030-06-01T15:00:00Z', minutes: 10, pods: { 1: 6 } };
  const { venue, database } = await venueThatFlew('UTC', [
    { launchedAt: '2030-05-01T10:00:00Z', minutes: 10, pods: { 1: 1 } },
    { launchedAt: '2030-05-01T11:00:00Z', minutes: 10, pods: { 1: 2 }, voidReason: 'A test' },
    { launchedAt: '2030-06-01T10:00:00Z', minutes: 10, pods: { 1: 1, 2: 2 } },
    { launchedAt: '2030-06-01T10:50:00Z', minutes: 10, pods: { 1: 2, 9: 3 } },
    { launchedAt: '2030-06-02T10:00:00Z', minutes: 20, pods: { 1: 2, 2: 4 }, bayId: null },
    { ...uncounted, voidReason: 'A pod caught fire' },
    { ...uncounted, state: 'aborted' },
    { ...uncounted, bayId: 3 },
    { ...uncounted, bayId: null, rated: false },
    { ...uncounted, durationSeconds: 0.1 },
  ]);
  const fault = (stationName: string, kind: string, at = '2030-06-02T12:00:00Z') => ({
    stationName,
    kind,
    at,
  });
  await database.stationFault.createMany({
    data: [
      fault('Pod 2', 'link'),
      fault('Pod 2', 'link'),
      fault('=Cam', 'picture'),
      fault('Pod 1', 'help', '2030-06-04T00:00:00Z'),
    ],
  });

  const span = 'from=2030-06-01&to=2030-06-03';
  const { totals, days, stations } = await venue.must<Report>(`GET report?${span}`);
  expect(totals).toEqual({
    missions: 3,
    flights: 6,
    pilots: 4,
    newPilots: 3,
    returningPilots: 1,
    podSeconds: 80 * 60,
    openSeconds: 80 * 60,
    podUse: 0.25,
    turnaroundSeconds: null,
    faults: 3,
  });
  expect(days).toMatchObject([
    { day: '2030-06-01', missions: 2, newPilots: 2, returningPilots: 1, podUse: 40 / 240 },
    { day: '2030-06-02', missions: 1, newPilots: 1, returningPilots: 1, podUse: 0.5, faults: 3 },
    { day: '2030-06-03', missions: 0, pilots: 0, podUse: null },
  ]);
  expect(
    stations.map(({ name, flights, podUse, faultsByKind }) => [
      name,
      flights,
      podUse,
      faultsByKind,
    ]),
  ).toEqual([
    ['=Cam', 0, null, { picture: 1 }],
    ['Pod 1', 3, 0.5, {}],
    ['Pod 2', 2, 0.375, { link: 2 }],
    ['Pod 3', 0, 0, {}],
    ['Pod 4', 0, 0, {}],
    ['Retired pods', 1, null, {}],
  ]);

  const { months } = await venue.must<Report>('GET report?from=2030-04-30&to=2030-06-03');
  expect(months).toMatchObject([
    { month: '2030-04', missions: 0 },
    { month: '2030-05', missions: 1, newPilots: 1, returningPilots: 0 },
    { month: '2030-06', ...totals },
  ]);

  const linesOf = async (table: string): Promise<string[]> =>
    String(await venue.must<Buffer>(`GET report/csv?${span}&table=${table}`)).split('\r\n');
  expect((await linesOf('days'))[1]).toBe('2030-06-01,2,4,3,2,1,1,0.67,16.7,,0');
  expect((await linesOf('hours'))[11]).toBe('10,3,6');
  expect((await linesOf('stations'))[1]).toBe(`"'=Cam",0,0,,1,0,1`);
});

test("days and hours are the venue's, on the night that its clocks go back", async () => {
  const at = (launchedAt: string): PastMission => ({ launchedAt, minutes: 10, pods: { 1: 1 } });
  const { venue } = await venueThatFlew('America/New_York', [
    at('2030-11-02T23:55:00-04:00'),
    at('2030-11-03T00:09:00-04:00'),
    at('2030-11-03T01:30:00-04:00'),
    at('2030-11-03T01:30:00-05:00'),
    at('2030-11-03T23:30:00-05:00'),
    at('2030-11-04T00:00:00-05:00'),
  ]);
  const { totals, hours } = await venue.must<Report>('GET report?from=2030-11-03&to=2030-11-03');
  expect(hours.filter(({ missions }) => missions > 0)).toEqual([
    { hour: 0, missions: 1, flights: 1 },
    { hour: 1, missions: 2, flights: 2 },
    { hour: 23, missions: 1, flights: 1 },
  ]);
  // It was shut from 01:40 until 23:30, and its first mission followed one of the day before.
  expect(totals).toMatchObject({
    openSeconds: (151 + 10) * 60,
    turnaroundSeconds: 240,
    returningPilots: 1,
  });
});

test('turnaround is the median changeover of a bay that had a group waiting', async () => {
  const at = (time: string, more: Partial<PastMission>): PastMission => ({
    launchedAt: `2030-06-01T${time}:00Z`,
    minutes: 10,
    pods: { 1: 1 },
    ...more,
  });
  const { venue } = await venueThatFlew('UTC', [
    at('10:00', {}),
    at('10:05', { bayId: 2, pods: { 3: 2 } }),
    at('10:12', {}),
    at('10:24', { bayId: 2, pods: { 3: 2 } }),
    at('10:37', { pods: { 1: 1, 3: 2 } }),
    at('10:48', { createdAt: '2030-06-01T10:47:30Z' }),
  ]);
  const { totals } = await venue.must<Report>('GET report?from=2030-06-01&to=2030-06-01');
  // Of 2, 9 and 3 minutes: the joined mission waited for the later of its two bays.
  expect(totals.turnaroundSeconds).toBe(180);
});

test('days that are no span are refused, with the reason', async () => {
  const venue = await TestConsole.open();
  for (const [query, reason] of [
    ['from=2030-06-02&to=2030-06-01', 'to: the last day cannot be before the first'],
    ['from=2030-02-30&to=2030-06-01', 'from: expected a day such as'],
    ['from=2030-06-01', 'to: expected a day such as'],
    ['from=0001-01-01&to=0001-01-01', 'from: expected a year from 2000'],
    ['from=2020-01-01&to=2030-01-01', 'to: a report covers at most'],
  ]) {
    expect(await venue.refuses(400, `GET report?${query}`)).toContain(reason);
    expect(await venue.refuses(400, `GET report/csv?${query}`)).toContain(reason);
  }
});
