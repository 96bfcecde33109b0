import { itemAt, progressOf, readCareerRules } from '@podbay/formats';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readShippedContent } from '../../shipped';
import { isPromoted, rungOf } from './ladder';
import { MAX_CHARTED, mayHaveEarned, recordOf, type Flight } from './record';

const RULES = readCareerRules(readShippedContent());

function flightsOf(deeds: Partial<Flight>[]): Flight[] {
  let totals = { missions: 0, wins: 0, kills: 0 };
  return deeds.map(({ isWin = false, kills = 0, ...deed }, index) => {
    const { missions, wins } = totals;
    totals = { missions: missions + 1, wins: wins + Number(isWin), kills: totals.kills + kills };
    return {
      missionId: index + 1,
      endedAt: new Date(index * 60_000).toISOString(),
      rating: 1000,
      score: 0,
      deaths: 1,
      damageDealt: 0,
      shots: 0,
      hits: 0,
      vehicle: 'warden',
      map: 'grass',
      scenario: 'freeforall',
      totals,
      isWin,
      kills,
      ...deed,
    };
  });
}

it('promotes even the worst pilot at their second mission', () => {
  const { ladder } = recordOf(RULES, flightsOf([{ score: -500 }, { score: -900 }]));
  expect(ladder.slice(0, 3).map(({ reached }) => reached?.missionId)).toEqual([
    undefined,
    2,
    undefined,
  ]);
  expect(progressOf(rungOf(RULES, { missions: 5, wins: 0, kills: 0 }))).toBe(0.5);
  expect(rungOf(RULES, { missions: 5000, wins: 0, kills: 0 }).next).toBeNull();
});

it('never takes back a rank or an achievement, and promotes just when the ladder says', () => {
  const deeds = fc.array(
    fc.record({
      isWin: fc.boolean(),
      kills: fc.nat(40),
      deaths: fc.nat(2),
      score: fc.integer({ min: -900, max: 4000 }),
    }),
    { maxLength: 25 },
  );
  const holds = (flights: Flight[], cut: number): void => {
    const [early, late] = [recordOf(RULES, flights.slice(0, cut)), recordOf(RULES, flights)];
    expect(late.achievements).toEqual(
      expect.arrayContaining(early.achievements.filter(({ earned }) => earned)),
    );
    expect(late.ladder).toEqual(
      expect.arrayContaining(early.ladder.filter(({ reached }) => reached)),
    );
    const promoting = flights.filter(({ totals, isWin, kills }) =>
      isPromoted(RULES, { ...totals, isWin, ownKills: kills }),
    );
    expect(new Set(promoting.map(({ missionId }) => missionId))).toEqual(
      new Set(late.ladder.flatMap(({ reached }) => reached?.missionId ?? [])),
    );
  };
  fc.assert(fc.property(deeds.map(flightsOf), fc.nat(25), holds), { seed: 1, numRuns: 40 });
});

it('dates each best and achievement by the first mission to reach it', () => {
  const { bests, achievements, favouriteMech } = recordOf(
    RULES,
    flightsOf([
      { isWin: true, score: 900, shots: 2, hits: 2 },
      { score: 900, shots: 40, hits: 21, vehicle: 'goad' },
      { isWin: true, deaths: 0, map: 'ice' },
      { isWin: true, vehicle: 'goad', map: null },
    ]),
  );
  expect(bests).toMatchObject({
    bestScore: { value: 900, missionId: 1 },
    bestAccuracy: { value: 53, missionId: 2 },
    streak: { value: 2, missionId: 4 },
    maps: { value: 2, missionId: 3 },
  });
  expect(bests.bestKills).toBeUndefined();
  expect(favouriteMech).toEqual({ vehicle: 'goad', missions: 2 });
  const named = (name: string) => achievements.find((each) => each.name === name);
  expect(named('not-a-scratch')).toMatchObject({ earned: { missionId: 3 } });
  expect(named('hat-trick')).toMatchObject({ reached: 2, goal: 3, earned: null });
});

it('samples a long career for its chart, from the first mission to the last', () => {
  const { ratings } = recordOf(RULES, flightsOf(Array.from({ length: 777 }, () => ({}))));
  expect(ratings).toHaveLength(MAX_CHARTED);
  expect([0, MAX_CHARTED - 1].map((at) => itemAt(ratings, at).missions)).toEqual([1, 777]);
});

it('never misses an achievement by looking only at the last few flights', () => {
  const deed = fc.record({
    isWin: fc.boolean(),
    kills: fc.nat(12),
    deaths: fc.nat(1),
    score: fc.nat(9000),
    vehicle: fc.constantFrom(...'abcdef'),
    map: fc.constantFrom(...'abcdefgh'),
  });
  const deeds = fc.array(deed, { minLength: 1, maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(deeds, fc.integer({ min: 1, max: 8 }), (each, few) => {
      const flights = flightsOf(each);
      for (const { earned } of recordOf(RULES, flights).achievements) {
        if (!earned) continue;
        expect(mayHaveEarned(RULES, flights.slice(0, earned.missionId).slice(-few))).toBe(true);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(mayHaveEarned(RULES, flightsOf([{}, {}, {}]))).toBe(false);
});
