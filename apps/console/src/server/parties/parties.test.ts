import { itemAt, type List, type Party, type PartySummary } from '@podbay/formats';
import { expect, it, vi } from 'vitest';
import { fillBay, named, people, podsOf } from '../groups/testing';
import { ScheduleService } from '../missions/schedule.service';
import { TestConsole } from '../testing/test-console';

it('queues even heats, adds them up through corrections and voids, and cancels the rest', async () => {
  const venue = await TestConsole.open();
  const pods = await fillBay(venue, 'A', 4);
  const others = await fillBay(venue, 'B', 3);
  const pilots = named('Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo');
  const input = { name: "Mia's party", pilots, flightsEach: 2, settings: { fillTo: 0 } };

  await venue.must('PUT roster/blocklist', { lines: ['flo'] });
  expect(await venue.refuses(400, 'POST parties', input)).toContain('"Flo"');
  expect((await venue.must<List<PartySummary>>('GET parties')).total).toBe(0);
  await venue.must('PUT roster/blocklist', { lines: [] });

  const party = await venue.must<Party>('POST parties', input);
  const read = () => venue.must<Party>(`GET parties/${party.id}`);
  const shape = ({ heats }: Party) =>
    heats.map(({ round, mission }) => [round, mission.bayId, people(mission).length]);
  expect(shape(party)).toEqual([
    [1, 1, 3],
    [1, 1, 3],
    [2, 1, 3],
    [2, 1, 3],
  ]);
  const seats = party.heats.flatMap(({ mission }) => people(mission));
  expect(new Set(seats.map(({ pilotId }) => pilotId)).size).toBe(pilots.length);

  const heat = itemAt(party.heats, 0).mission;
  expect(heat.title).toBe("Mia's party, heat 1");
  await venue.reaches(heat.id, 'ready');
  await venue.must(`POST missions/${heat.id}/launch`);
  const stationId = itemAt(pods, 3).id;
  await venue.must(`POST missions/${heat.id}/move-pilot`, { seat: 0, stationId });
  await venue.must(`POST missions/${heat.id}/remove-pilot`, { seat: 1 });
  await venue.fly(heat.id, 1);
  await venue.must(`POST missions/${heat.id}/stop`);

  const { callsign } = itemAt(people(heat), 2);
  await venue.must(`POST missions/${heat.id}/corrections`, {
    callsign,
    points: 50,
    reason: 'Cake',
  });
  const { standings, heatsFlown } = await read();
  expect(heatsFlown).toBe(1);
  expect(standings[0]).toMatchObject({ callsign, total: 50, rounds: [50, null], wins: 1 });
  expect(standings.map(({ rank }) => rank)).toEqual([1, 2, 2, null, null, null]);

  await venue.must(`POST missions/${heat.id}/void`, { reason: 'Wrong map' });
  expect((await read()).standings.filter(({ rank }) => rank !== null)).toEqual([]);

  // The idle bay would be sooner, and the group would not keep its pods.
  for (const { id } of others)
    await venue.must(`PUT stations/${id}/out-of-service`, { reason: 'x' });
  const again = await venue.must(`POST missions/${heat.id}/again`);
  for (const { id } of others) await venue.must(`DELETE stations/${id}/out-of-service`);
  expect(podsOf(again)).toEqual(['A4', 'A3']);
  expect(shape(await read())[2]).toEqual([1, 1, 2]);

  const { heats } = await venue.must<Party>(`POST parties/${party.id}/cancel`);
  expect(heats.map(({ mission }) => mission.state)).toEqual([
    'finished',
    'aborted',
    'aborted',
    'aborted',
    'aborted',
  ]);

  // Other commands go on while its heats are checked.
  const schedule = venue.app.get(ScheduleService);
  vi.spyOn(schedule, 'check').mockImplementationOnce(async (booking) => {
    await venue.must(`POST parties/${party.id}/cancel`);
    return schedule.check(booking);
  });
  const sideBySide = await venue.must<Party>('POST parties', { ...input, bayIds: [1, 2] });
  expect(shape(sideBySide).map(([, bayId]) => bayId)).toEqual([1, 2, 1, 2]);
});
