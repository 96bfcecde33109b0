import { ConflictException } from '@nestjs/common';
import { itemAt } from '@podbay/formats';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Database } from '../database/database';
import { GuestsService } from '../pilots/guests.service';
import { MergeService } from '../pilots/merge.service';
import { guestRow, rosterRow } from '../pilots/pilot-keys';
import { PilotsService } from '../pilots/pilots.service';
import { ResultsService } from '../results/results.service';
import { eventually, TestConsole } from '../testing/test-console';
import { countMission } from './count-mission';
import { NO_TOTALS } from './entries';
import { Logbook, MAX_COUNTED_AT_ONCE } from './logbook.service';
import { recountFromNothing, storeResult } from './testing';

const PILOT_COUNT = 10;
const minute = (count: number) => new Date(Date.UTC(2030, 0, 1, 10, count));

async function expectAsFromNothing(database: Database) {
  const entries = await recountFromNothing(database);
  const inOrder = <T extends { pilotId: number }>(rows: T[]) =>
    rows.toSorted((a, b) => a.pilotId - b.pilotId);
  const stored = await database.logbookEntry.findMany({
    orderBy: [{ endedAt: 'asc' }, { missionId: 'asc' }],
  });
  expect(inOrder(stored)).toEqual(inOrder(entries));
  const latest = [...new Map(entries.map((entry) => [entry.pilotId, entry])).values()];
  expect(inOrder(latest)).toMatchObject(inOrder(await database.career.findMany()));
}

// Few values, so that scores and ends often tie. A number that picks wraps round its list.
const pick = fc.nat(99);
const seat = fc.record({
  who: fc.option(pick),
  score: fc.constantFrom(-100, 0, 100, 200, 300),
  kills: fc.nat(1),
  deaths: fc.nat(1),
  shots: fc.nat(50),
  hits: fc.nat(20),
});
const flight = fc.record({
  does: fc.constant('fly'),
  seats: fc.array(seat, { minLength: 1, maxLength: 5 }),
  teams: fc.constantFrom(0, 0, 2, 3),
  endsAt: fc.nat(12),
  rated: fc.constantFrom(true, true, true, false),
  /** At once, ahead of older ones that wait, or only with the next change. */
  isCounted: fc.constantFrom('now', 'early', 'later'),
});
const change = fc.record({
  does: fc.constantFrom(
    'correct',
    'correct',
    'uncorrect',
    'void',
    'unvoid',
    'merge',
    'merge',
    'register',
    'delete',
  ),
  one: pick,
  other: pick,
  points: fc.constantFrom(-300, -100, 100, 300),
});
const history = fc.tuple(
  fc.array(flight, { minLength: 4, maxLength: 6 }),
  fc.array(fc.oneof({ arbitrary: change, weight: 3 }, flight), { minLength: 8, maxLength: 14 }),
);
type Drawn<T> = T extends fc.Arbitrary<infer Value> ? Value : never;

async function fly(
  { app }: TestConsole,
  { seats, teams, endsAt, rated, isCounted }: Drawn<typeof flight>,
) {
  const database = app.get(Database);
  const free = await database.pilot.findMany();
  const rows = seats.map(({ who, ...row }, index) => ({
    ...row,
    pilotId: who === null ? null : (free.splice(who % free.length, 1)[0]?.id ?? null),
    team: teams === 0 ? null : `team${index % teams}`,
  }));
  const id = await storeResult(database, rows, { endedAt: minute(endsAt), rated });
  if (isCounted === 'early') await database.$transaction((writer) => countMission(writer, id));
  if (isCounted === 'now') await app.get(Logbook).settled(id);
  return isCounted === 'now';
}

/** Gives whether there was anything to do it to. */
async function make({ app }: TestConsole, { does, one, other, points }: Drawn<typeof change>) {
  const [database, results] = [app.get(Database), app.get(ResultsService)];
  const any = async <T>(rows: Promise<T[]>, index: number, act: (row: T) => Promise<unknown>) => {
    const all = await rows;
    if (all.length > 0) await act(itemAt(all, index % all.length));
    return all.length > 0;
  };
  const { score, correction, mission, pilot } = database;
  const guests = pilot.findMany({ where: { guest: true } });
  switch (does) {
    case 'correct':
      return any(score.findMany(), one, ({ missionId, name }) =>
        results.correct(missionId, { callsign: name, points, reason: `Reason ${other}` }, 'Tester'),
      );
    case 'uncorrect':
      return any(correction.findMany(), one, ({ missionId, id }) =>
        results.undoCorrection(missionId, id),
      );
    case 'void':
      return any(mission.findMany(), one, ({ id }) => results.setVoid(id, 'Fire alarm'));
    case 'unvoid':
      return any(mission.findMany({ where: { voidReason: { not: null } } }), one, ({ id }) =>
        results.setVoid(id, null),
      );
    case 'merge':
      return any(pilot.findMany({ where: { guest: false } }), one, ({ id }) =>
        any(pilot.findMany({ where: { id: { not: id } } }), other, (duplicate) =>
          app.get(MergeService).merge(id, [duplicate.id]),
        ),
      );
    case 'register':
      return any(guests, one, async ({ id }) => {
        const rest = (await guests).filter((guest) => guest.id !== id);
        const guestIds = rest.slice(other % 4, (other % 4) + 1).map((guest) => guest.id);
        await app.get(GuestsService).register(id, { callsign: `Joined${id}`, guestIds });
      });
    case 'delete':
      return any(pilot.findMany(), one, ({ id }) => app.get(PilotsService).remove(id));
  }
}

test('after any run of missions and changes, the logbook is what a recount from nothing gives', async () => {
  const venue = await TestConsole.open();
  const database = venue.app.get(Database);
  const made = new Set<string>();
  const property = fc.asyncProperty(history, async ([flights, rest]) => {
    await database.$transaction([database.mission.deleteMany(), database.pilot.deleteMany()]);
    await database.pilot.createMany({
      data: Array.from({ length: PILOT_COUNT }, (_, index) =>
        index % 2 ? guestRow('Guest') : rosterRow({ callsign: `Pilot${index}` }),
      ),
    });
    for (const step of [...flights, ...rest]) {
      const doing = step.does === 'fly' ? fly(venue, step) : make(venue, step);
      // Such as the merging of two who flew together.
      const isDone = await doing.catch(
        (error) => void expect(error).toBeInstanceOf(ConflictException),
      );
      if (!isDone) continue;
      made.add(step.does);
      await expectAsFromNothing(database);
    }
    await venue.app.get(Logbook).settled();
    await expectAsFromNothing(database);
  });
  await fc.assert(property, { seed: 11, numRuns: 14 });
  expect(made.size).toBe(8);
});

test('a long cascade lets a new mission go first, spares strangers, and outlives a restart', async () => {
  const venue = await TestConsole.open();
  let database = venue.app.get(Database);
  const logbook = venue.app.get(Logbook);
  await database.pilot.createMany({ data: Array.from({ length: 4 }, () => guestRow('Guest')) });
  const duel = (winner: number, loser: number, at: number) =>
    storeResult(
      database,
      [
        { pilotId: winner, score: 500 },
        { pilotId: loser, score: 100 },
      ],
      { endedAt: minute(at) },
    );
  const drained = () =>
    eventually(async () =>
      expect(await venue.must('GET ratings/recount')).toEqual({ missionsLeft: 0 }),
    );

  const length = MAX_COUNTED_AT_ONCE * 4;
  const first = await duel(1, 2, 0);
  const strangers = await duel(3, 4, 1);
  for (let at = 1; at < length; at++) await duel(1 + (at % 2), 2 - (at % 2), at);
  await logbook.settled();
  await drained();
  // If anything counts that mission again, this will be put right.
  await database.logbookEntry.updateMany({ where: { missionId: strangers }, data: { kills: 77 } });

  const latest = await duel(1, 2, length);
  await venue.app.get(ResultsService).setVoid(first, 'Fire alarm');
  await logbook.settled(latest);
  expect(await database.logbookEntry.count({ where: { missionId: latest } })).toBe(2);
  expect(await database.staleMission.count()).toBeGreaterThan(0);

  await venue.stop();
  await venue.start();
  database = venue.app.get(Database);
  await drained();
  expect(await database.career.findUnique({ where: { pilotId: 1 } })).toMatchObject({
    missions: length,
  });
  expect(await database.logbookEntry.count({ where: { kills: 77 } })).toBe(2);

  await database.career.update({ where: { pilotId: 1 }, data: { rating: 5 } });
  await database.pilot.create({ data: { ...guestRow('Unflown'), career: { create: NO_TOTALS } } });
  await database.mission.update({
    where: { id: latest - 9 },
    data: { endedAt: minute(length + 1) },
  });
  expect(await venue.call('POST ratings/recount')).toMatchObject({ status: 202 });
  await drained();
  await expectAsFromNothing(database);
});
