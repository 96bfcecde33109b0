import { itemAt, MAX_PILOTS } from '@podbay/formats';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { POINTS_PER_TON, split, type Strength } from './split';

const strength = fc.record({
  rating: fc.integer({ min: 100, max: 2500 }),
  tons: fc.constantFrom(30, 45, 55, 65, 80, 100),
});
const group = (minLength: number, maxLength: number) =>
  fc.array(strength, { minLength, maxLength, size: 'max' });

function totalsOf(values: number[], teams: number[], count: number): number[] {
  const totals = Array<number>(count).fill(0);
  teams.forEach((team, pilot) => (totals[team] = itemAt(totals, team) + itemAt(values, pilot)));
  return totals;
}
const gapOf = (totals: number[]) => Math.max(...totals) - Math.min(...totals);
const sizeGap = (teams: number[], count: number) =>
  gapOf(
    totalsOf(
      teams.map(() => 1),
      teams,
      count,
    ),
  );

/** The squared gap between every two teams, in rating and in tons. */
function gaps(pilots: Strength[], teams: number[], count: number): number {
  const measures = [pilots.map((it) => it.rating), pilots.map((it) => it.tons * POINTS_PER_TON)];
  let sum = 0;
  for (const totals of measures.map((values) => totalsOf(values, teams, count))) {
    for (const one of totals) for (const other of totals) sum += (one - other) ** 2;
  }
  return sum;
}

it('gives everyone a team, in sizes that differ by one at most, and the same each time', () => {
  fc.assert(
    fc.property(group(0, MAX_PILOTS), fc.integer({ min: 2, max: 9 }), (pilots, count) => {
      const teams = split(pilots, count);
      expect(teams).toHaveLength(pilots.length);
      expect(teams.every((team) => team >= 0 && team < count)).toBe(true);
      expect(sizeGap(teams, count)).toBeLessThanOrEqual(1);
      expect(split(pilots, count)).toEqual(teams);
    }),
    { numRuns: 40 },
  );
});

it.each([
  [2, 10],
  [3, 7],
  [4, 5],
])('finds what brute force does, for %i teams of up to %i pilots in all', (count, most) => {
  fc.assert(
    fc.property(group(1, most), (pilots) => {
      const everySplit = Array.from({ length: count ** pilots.length }, (_, way) =>
        pilots.map((_, pilot) => Math.floor(way / count ** pilot) % count),
      ).filter((teams) => sizeGap(teams, count) <= 1);
      const least = Math.min(...everySplit.map((teams) => gaps(pilots, teams, count)));
      expect(gaps(pilots, split(pilots, count), count)).toBe(least);
    }),
    { numRuns: 25 },
  );
});

it('leaves a larger group no swap that would make it more even', () => {
  fc.assert(
    fc.property(group(17, 24), fc.integer({ min: 2, max: 4 }), (pilots, count) => {
      const teams = split(pilots, count);
      const swaps = teams.flatMap((one, a) =>
        teams.slice(0, a).map((other, b) => teams.with(a, other).with(b, one)),
      );
      const least = Math.min(...swaps.map((swapped) => gaps(pilots, swapped, count)));
      expect(gaps(pilots, teams, count)).toBeLessThanOrEqual(least);
    }),
    { numRuns: 15 },
  );
});

it('parts both the aces and the heavy mechs, and makes up for a team that is a pilot short', () => {
  const [ace, heavy, plain] = [
    { rating: 1800, tons: 45 },
    { rating: 1000, tons: 100 },
    { rating: 1000, tons: 45 },
  ];
  expect(split([ace, heavy, ace, heavy], 2)).toEqual([0, 0, 1, 1]);
  expect(split([ace, plain, plain], 2)).toEqual([1, 0, 0]);
});
