import { itemAt } from '@podbay/formats';
import { seededRandom } from '@podbay/sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { planHeats, type HeatPlan, type Round } from './heats';

const RUNS = { seed: 5, numRuns: 30 };
const plans = fc.record({
  pilots: fc.integer({ min: 2, max: 40 }),
  pods: fc.integer({ min: 2, max: 16 }),
  bays: fc.integer({ min: 1, max: 2 }),
  rounds: fc.integer({ min: 1, max: 4 }),
});

const plan = (changes: Partial<HeatPlan>, seed = 1): Promise<Round[]> =>
  planHeats({ pilots: 14, pods: 8, bays: 1, rounds: 3, ...changes }, seededRandom(seed));

function pairsMet(rounds: Round[]): number {
  const pairs = rounds
    .flat()
    .flatMap((crew) => crew.flatMap((a) => crew.filter((b) => a < b).map((b) => `${a} ${b}`)));
  return new Set(pairs).size;
}

/** A pilot is listed each time that they go from one heat straight into the next. */
function unrested(rounds: Round[]): number[] {
  const heats = rounds.flat();
  return heats.slice(1).flatMap((crew, at) => crew.filter((p) => itemAt(heats, at).includes(p)));
}

it('makes 14 on 8 pods into 7 and 7', async () => {
  for (const round of await plan({})) expect(round.map(({ length }) => length)).toEqual([7, 7]);
});

it('flies everyone once a round, in as few and as even heats as there can be', async () => {
  const property = fc.asyncProperty(plans, fc.nat(), async (given, seed) => {
    const rounds = await plan(given, seed);
    expect(rounds).toHaveLength(given.rounds);
    for (const round of rounds) {
      const sizes = round.map(({ length }) => length);
      expect(round.flat().sort((a, b) => a - b)).toEqual([...Array(given.pilots).keys()]);
      expect(sizes).toHaveLength(Math.ceil(given.pilots / given.pods));
      expect(Math.max(...sizes)).toBeLessThanOrEqual(given.pods);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }
  });
  await fc.assert(property, RUNS);
});

it('never flies anyone twice running when a round has three heats or more', async () => {
  const property = fc.asyncProperty(plans, fc.nat(), async (given, seed) => {
    fc.pre(given.pilots > 2 * given.pods);
    expect(unrested(await plan({ ...given, bays: 1 }, seed))).toEqual([]);
  });
  await fc.assert(property, RUNS);
});

it('remixes every party that has more than one heat', async () => {
  const property = fc.asyncProperty(plans, fc.nat(), async (given, seed) => {
    fc.pre(given.pilots > given.pods);
    const rounds = await plan({ ...given, rounds: 2 }, seed);
    expect(pairsMet(rounds)).toBeGreaterThan(pairsMet(rounds.slice(0, 1)));
  });
  await fc.assert(property, RUNS);
});

it('has 14 meet nearly everyone in three rounds, and shares out the flights without a rest', async () => {
  const property = fc.asyncProperty(fc.nat(), async (seed) => {
    const rounds = await plan({}, seed);
    // Of 91 pairs.
    expect(pairsMet(rounds)).toBeGreaterThanOrEqual(82);
    expect(unrested(rounds).length).toBeLessThanOrEqual(6);
    expect(new Set(unrested(rounds)).size).toBe(unrested(rounds).length);
  });
  await fc.assert(property, RUNS);
});

it('has no rematch where there are heats enough to avoid one', async () => {
  const pairsEachRound = 6 * 6;
  expect(pairsMet(await plan({ pilots: 24, pods: 4, rounds: 3 }))).toBe(3 * pairsEachRound);
});
