import { expect, it } from 'vitest';
import type { PlannedFlight, Situation } from '../timeline/plan';
import { berthsFor, rankBerths, type Berth, type Wish } from './berths';

const MINUTE_MS = 60_000;

function bay(id: number, pods: number, online = true): Berth {
  const pod = (_: unknown, at: number) => ({ name: `Pod ${at}`, address: `${id}.${at}`, online });
  return {
    bayIds: [id],
    name: `${id}`,
    site: null,
    pods: Array.from({ length: pods }, pod),
    screens: [],
  };
}

function flight(bayId: number, changes: Partial<PlannedFlight>): PlannedFlight {
  const claim = { id: bayId, title: null, bayIds: [bayId], pods: [], pilots: [] };
  const turn = { bookedMs: null, autoLoad: true, queueOrder: 0, stuck: false, loaded: null };
  return { ...claim, ...turn, lengthMs: 10 * MINUTE_MS, ...changes };
}

const flying = (bayId: number, minutesLeft: number): PlannedFlight =>
  flight(bayId, { loaded: { startMs: 0, remainingMs: minutesLeft * MINUTE_MS } });

/** Each bay's name and the minutes until its start, best first. */
function ranked(
  bays: Berth[],
  flights: PlannedFlight[],
  wish: Partial<Wish> = {},
): [string, number][] {
  const situation: Situation = {
    nowMs: 0,
    turnaroundMs: 2 * MINUTE_MS,
    lastEndsMs: new Map(),
    flights,
  };
  return rankBerths(bays, { pilots: 4, length: 600, ...wish }, situation).map((opening) => [
    opening.name,
    Date.parse(opening.estimatedStartAt) / MINUTE_MS,
  ]);
}

it('joins as few neighbouring bays as it must', () => {
  const names = (pilots: number) =>
    berthsFor(pilots, [bay(1, 8), bay(2, 0), bay(3, 4), bay(4, 8)]).map(({ name }) => name);
  expect(names(5)).toEqual(['1', '4']);
  expect(names(9)).toEqual(['1 + 3', '3 + 4']);
  expect(names(13)).toEqual(['1 + 3 + 4']);
  expect(names(99)).toEqual(['1 + 3 + 4']);
});

it('puts the soonest first, unless its pods are switched off', () => {
  expect(ranked([bay(1, 8), bay(2, 8), bay(3, 8, false)], [flying(1, 9), flying(2, 3)])).toEqual([
    ['2', 5],
    ['1', 11],
    ['3', 0],
  ]);
});

it('fits a short mission in ahead of a booking, and a long one after it', () => {
  const booked = [flight(1, { bookedMs: 8 * MINUTE_MS })];
  expect(ranked([bay(1, 8)], booked, { length: 300 })).toEqual([['1', 0]]);
  expect(ranked([bay(1, 8)], booked)).toEqual([['1', 20]]);
});

it('keeps a group in its own bay when moving would gain nothing', () => {
  const known = [{ id: 7, name: 'Max' }];
  const theirs = { ...flying(2, 3), pilots: known };
  expect(ranked([bay(1, 8), bay(2, 8)], [theirs], { known, homeBayId: 2 })).toEqual([
    ['2', 5],
    ['1', 5],
  ]);
});
