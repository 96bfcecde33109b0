import {
  itemAt,
  type Alarm,
  type League,
  type LeagueSummary,
  type List,
  type MissionView,
  type Pilot,
} from '@podbay/formats';
import { expect, it, vi } from 'vitest';
import { Alarms } from '../core/alarms';
import { Database } from '../database/database';
import { fillBay, named, people, podsOf } from '../groups/testing';
import { QueueService } from '../missions/queue.service';
import { ScheduleService } from '../missions/schedule.service';
import { eventually, TestConsole } from '../testing/test-console';
import { LeagueBoards } from './league-boards.service';

const crewOf = (mission: MissionView | null) =>
  (mission ? people(mission) : []).map(({ callsign }) => callsign);
const toFly = ({ heats }: League) => heats.filter(({ endedAt }) => !endedAt);

function flightsOf(night: League): Record<string, number> {
  const seats = toFly(night).flatMap(crewOf);
  return Object.fromEntries(
    seats.map((name) => [name, seats.filter((other) => other === name).length]),
  );
}

it('re-plans in its place in the queue, all or nothing', async () => {
  const venue = await TestConsole.open();
  const pods = await fillBay(venue, 'A', 4);
  const roster = await venue.must<Pilot>('POST pilots', { callsign: 'Ann' });
  const pilots = named('ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal');
  const input = {
    name: 'Friday',
    pilots,
    flightsEach: 2,
    fromRoster: true,
    settings: { fillTo: 0 },
  };
  expect(await venue.refuses(400, 'POST leagues', { ...input, points: [1, 2] })).toContain(
    'no place',
  );

  const made = await venue.must<League>('POST leagues', input);
  const path = `leagues/${made.id}`;
  const read = () => venue.must<League>(`GET ${path}`);
  const walkIn = await venue.must('POST groups', { pilots: named('Walker') });
  expect(made.standings).toContainEqual(
    expect.objectContaining({ pilotId: roster.id, callsign: 'Ann' }),
  );
  expect((await venue.must<List<LeagueSummary>>('GET leagues')).items).toMatchObject([
    { pilots: 8, heatsLeft: 4 },
  ]);
  expect(await venue.must('GET parties')).toEqual({ items: [], total: 0 });
  await venue.refuses(404, `POST parties/${made.id}/cancel`);

  const first = await venue.reaches(itemAt(made.heats, 0).id, 'ready');
  const late = await venue.must<League>(`POST ${path}/pilots`, { callsign: 'Ivy' });
  expect(Object.values(flightsOf(late))).toEqual(Array(9).fill(2));
  expect(late.heats[0]).toMatchObject({ id: first.id, state: 'ready' });
  const slots = await venue.app.get(QueueService).slots();
  expect(slots.map(({ flight }) => flight.id)).toEqual([
    ...late.heats.map(({ id }) => id),
    walkIn.id,
  ]);
  expect(await venue.refuses(409, `POST ${path}/pilots`, { callsign: 'ivy' })).toContain(
    'called ivy',
  );

  // It is in the last heat, so the refusal comes after the rest have been checked.
  const blocked = crewOf(itemAt(late.heats, 4)).slice(-1);
  await venue.must('PUT roster/blocklist', { lines: blocked });
  await venue.refuses(400, `POST ${path}/pilots`, { callsign: 'Jo' });
  await venue.must('PUT roster/blocklist', { lines: [] });
  expect((await read()).heats.map(crewOf)).toEqual(late.heats.map(crewOf));
  expect((await read()).pilots).toBe(9);

  const { pilotId, callsign } = itemAt(people(first), 0);
  const without = await venue.must<League>(`DELETE ${path}/pilots/${pilotId}`);
  expect(Object.values(flightsOf(without))).toEqual(Array(8).fill(2));
  expect(flightsOf(without)).not.toHaveProperty([callsign]);
  const mended = await venue.reaches(first.id, 'ready');
  expect(crewOf(mended).slice(0, 3)).toEqual(crewOf(first).slice(1));
  expect(podsOf(mended)).toEqual(['A2', 'A3', 'A4', 'A1']);

  const faulty = itemAt(people(mended), 2);
  await venue.must(`POST missions/${first.id}/go-without`, { address: faulty.address });
  // The disk refuses the first plan that goes round the pod.
  const database = venue.app.get(Database);
  const check = vi.spyOn(venue.app.get(ScheduleService), 'check').mockImplementationOnce(() => {
    database.guard.fault.next('unwritable');
    return Promise.reject(Object.assign(new Error('The disk is full'), { code: 'SQLITE_FULL' }));
  });
  await venue.must(`PUT stations/${itemAt(pods, 3).id}/out-of-service`, { reason: 'Stick' });
  await eventually(() => expect(check).toHaveBeenCalled());
  await eventually(async () => expect(toFly(await read()).flatMap(podsOf)).not.toContain('A4'));
  expect(Object.values(flightsOf(await read()))).toEqual(Array(8).fill(2));

  const gone = itemAt(people(await venue.reaches(first.id, 'ready')), 0);
  await venue.must(`POST missions/${first.id}/go-without`, { address: gone.address });
  const warnings = (): Alarm[] =>
    venue.app
      .get(Alarms)
      .list()
      .filter(({ key }) => key.startsWith('league'));
  await eventually(() => expect(warnings()[0]?.message).toContain(`${gone.callsign} would end`));
  expect((await venue.must<League>(`POST ${path}/replan`)).snag).toBeNull();
  await eventually(() => expect(warnings()).toEqual([]));

  const regular = await venue.must<Pilot>('POST pilots', { callsign: 'Kit' });
  await venue.must(`POST pilots/${regular.id}/merge`, { duplicateIds: [pilotId] });
  expect((await read()).standings.filter(({ isOut }) => isOut)).toMatchObject([
    { callsign: 'Kit' },
  ]);
  const back = await venue.must<League>(`POST ${path}/pilots`, { pilotId: regular.id });
  expect(flightsOf(back).Kit).toBe(2);
  await venue.must(`DELETE ${path}/pilots/${regular.id}`);
  await venue.must(`DELETE pilots/${regular.id}`);
  expect(await read()).toMatchObject({ pilots: 8, snag: null });
  await venue.must(`POST ${path}/pilots`, { callsign: '=Jo' });

  expect(String(await venue.must<Buffer>(`GET ${path}/csv`))).toContain(`"'=Jo",0,0`);
  expect(await venue.must<League>(`POST ${path}/cancel`)).toMatchObject({
    stage: 'finished',
    champion: null,
    heatsLeft: 0,
  });
  expect(await venue.refuses(409, `POST ${path}/pilots`, { callsign: 'Jo' })).toContain(
    'ended early',
  );
});

it('goes from a re-flown heat to a champion, through a correction and a no-show', async () => {
  const venue = await TestConsole.open();
  await fillBay(venue, 'A', 4);
  const pilots = named('Ann', 'Bo', 'Cy', 'Di');
  const input = { name: 'Friday', pilots, flightsEach: 1, finalists: 2, settings: { fillTo: 0 } };
  const made = await venue.must<League>('POST leagues', input);
  const path = `leagues/${made.id}`;
  const read = () => venue.must<League>(`GET ${path}`);
  const launch = async (id: number) => {
    await venue.reaches(id, 'ready');
    await venue.must(`POST missions/${id}/launch`);
  };
  const finish = async (id: number) => {
    await launch(id);
    await venue.fly(id, 1);
    await venue.must(`POST missions/${id}/stop`);
    await venue.reaches(id, 'finished');
  };
  const award = (id: number, callsign: string, points: number) =>
    venue.must(`POST missions/${id}/corrections`, { callsign, points, reason: 'Ruling' });

  // The launch does not wait for a plan that is being made, and that plan gives way to it.
  const { id: firstId } = await venue.reaches(itemAt(made.heats, 0).id, 'ready');
  const schedule = venue.app.get(ScheduleService);
  vi.spyOn(schedule, 'check').mockImplementationOnce(async (booking) => {
    await launch(firstId);
    return schedule.check(booking);
  });
  const absent = itemAt(made.standings, 0).pilotId;
  const overtaken = await venue.must<League>(`DELETE ${path}/pilots/${absent}`);
  expect(overtaken).toMatchObject({ pilots: 3, heats: [{ state: 'running' }] });
  expect(overtaken.heats.flatMap(crewOf)).toEqual(made.heats.flatMap(crewOf));
  await venue.must(`POST ${path}/pilots`, { pilotId: absent });

  expect(await venue.refuses(409, `POST ${path}/final`)).toContain('once the heats are over');
  expect(await venue.refuses(409, `POST ${path}/pilots`, { callsign: 'Ed' })).toContain(
    'too late for Ed',
  );
  const heat = await venue.must(`POST missions/${itemAt(made.heats, 0).id}/re-fly`);
  const beforeTheEnd = new Date();
  await finish(heat.id);
  const finalId = await eventually(async () => {
    const { final, snag } = await read();
    if (!final) throw new Error(`No final is queued. ${snag?.message}`);
    return final.id;
  });

  for (const [index, { callsign }] of pilots.entries()) await award(heat.id, callsign, 10 + index);
  await venue.must(`POST ${path}/final`);
  await award(heat.id, 'Ann', 50);
  expect((await read()).snag).toMatchObject({
    remedy: 'final',
    message: expect.stringContaining('Ann'),
  });
  const seeded = await venue.must<League>(`POST ${path}/final`);
  expect(crewOf(seeded.final)).toEqual(['Ann', 'Di']);
  const { final } = await venue.must<League>(
    `DELETE ${path}/pilots/${seeded.standings[1]?.pilotId}`,
  );
  expect([final?.id, crewOf(final)]).toEqual([finalId, ['Ann', 'Cy']]);

  await finish(finalId);
  expect(await read()).toMatchObject({ stage: 'finished', champion: 'Ann' });
  await award(finalId, 'Cy', 5);
  expect((await read()).champion).toBe('Cy');
  expect(await venue.refuses(409, `PATCH ${path}`, { points: [1] })).toContain('settled');

  const boards = venue.app.get(LeagueBoards);
  const leader = { rank: 1, callsign: 'Cy', points: 6, flown: 1, isFinalist: true };
  expect((await boards.current(new Date()))[0]?.standings[0]).toEqual(leader);
  expect(await boards.current(beforeTheEnd)).toMatchObject([{ heatsFlown: 0, heatsLeft: 1 }]);

  await venue.must(`POST missions/${finalId}/void`, { reason: 'Wrong map' });
  expect(await read()).toMatchObject({ stage: 'final', final: null, champion: null });
  const wider = await venue.must<League>(`PATCH ${path}`, { finalists: 3, points: [3, 2, 1] });
  expect(wider.standings.map(({ points }) => points)).toEqual([3, 2, 1, 0]);
  expect(crewOf((await venue.must<League>(`POST ${path}/final`)).final)).toEqual([
    'Ann',
    'Cy',
    'Bo',
  ]);

  await venue.must(`POST ${path}/cancel`);
  expect(await boards.current(new Date())).toHaveLength(1);
  const endedAt = new Date('2999-01-01');
  await venue.app.get(Database).mission.updateMany({ data: { endedAt } });
  expect(await boards.current(new Date())).toEqual([]);
});
