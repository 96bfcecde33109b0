import type { Report } from '@podbay/formats';
import { expect, test } from 'vitest';
import { Database } from '../database/database';
import { TestConsole } from '../testing/test-console';
import { keepNextDay } from './kept-days';
import { addMission, addPilots, addPods } from './testing';

test('after each kind of change, kept days give the report that a fresh count does', async () => {
  const venue = await TestConsole.open();
  const database = venue.app.get(Database);
  let timeZone = 'UTC';
  const moveTo = (zone: string) =>
    venue.must('PUT venue', {
      venueName: 'Hangar',
      venueAddress: null,
      timeZone: (timeZone = zone),
    });
  await moveTo('UTC');
  await addPods(database, 1, [1, 2]);
  await addPilots(database, 5);
  await database.pilot.updateMany({ data: { guest: false } });
  const fly = (launchedAt: string, pods: Record<number, number>) =>
    addMission(database, { launchedAt, minutes: 10, pods });
  await fly('2020-05-01T23:48:00Z', { 1: 1, 2: 2 });
  await fly('2020-05-02T00:01:00Z', { 1: 1, 3: 3 });
  await fly('2020-06-09T10:00:00Z', { 1: 2, 2: 4 });

  const read = () => venue.must<Report>('GET report?from=2020-05-02&to=2020-06-30');
  const keepAll = async () => {
    while (await keepNextDay(database, timeZone));
  };
  const changes: Record<string, () => Promise<unknown>> = {
    'a void': () => venue.must('POST missions/1/void', { reason: 'A test' }),
    'its undoing': () => venue.must('DELETE missions/1/void'),
    'a merge': () => venue.must('POST pilots/1/merge', { duplicateIds: [4] }),
    'a deletion': () => venue.must('DELETE pilots/3'),
    'a mission on an empty day': () => fly('2020-05-20T10:00:00Z', { 1: 5 }),
    'a fault': () =>
      database.stationFault.create({
        data: { stationName: 'Pod 1', kind: 'link', at: '2020-05-21T10:00:00Z' },
      }),
    'a new pod': () => addPods(database, 1, [3]),
    'a new address': () =>
      database.station.update({ where: { address: '192.0.2.2' }, data: { address: '192.0.2.9' } }),
    'a retired pod': () => database.station.delete({ where: { address: '192.0.2.1' } }),
    'another time zone': () => moveTo('Europe/Berlin'),
  };
  for (const [what, change] of Object.entries(changes)) {
    await keepAll();
    expect(await database.reportDay.count(), what).toBeGreaterThanOrEqual(3);
    const before = await read();
    await change();
    const atOnce = await read();
    await keepAll();
    const kept = await read();
    await database.reportDay.deleteMany();
    const fresh = await read();
    expect(fresh, what).not.toEqual(before);
    expect(atOnce, what).toEqual(fresh);
    expect(kept, what).toEqual(fresh);
  }

  await keepAll();
  const whole = await read();
  await database.reportDay.delete({ where: { day: '2020-05-20' } });
  expect(await read()).toEqual(whole);
});
