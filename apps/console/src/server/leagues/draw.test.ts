import { leagueBays } from '@podbay/formats';
import { seededRandom } from '@podbay/sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drawHeats } from './draw';
import { qualityOf } from './quality';

const fresh = (pilots: number, flights: number) => ({
  owed: Array<number>(pilots).fill(flights),
  past: [],
});

it('gives each pilot what they are owed, in even heats that fit the pods', async () => {
  const draws = fc.record({
    owed: fc.array(fc.nat(5), { minLength: 2, maxLength: 40, size: 'max' }),
    pods: fc.integer({ min: 2, max: 12 }),
    bays: fc.integer({ min: 1, max: 3 }),
  });
  const property = fc.asyncProperty(draws, fc.nat(), async (draw, seed) => {
    const heats = await drawHeats({ ...draw, past: [] }, seededRandom(seed), 5);
    const flights = draw.owed.map(
      (_, pilot) => heats.filter((crew) => crew.includes(pilot)).length,
    );
    expect(flights).toEqual(draw.owed);
    const sizes = heats.map(({ length }) => length);
    expect(heats.map((crew) => new Set(crew).size)).toEqual(sizes);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(draw.pods);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
  });
  await fc.assert(property, { seed: 5, numRuns: 100 });
});

it('rests everyone in a field of over two waves, and has no bay wait for another', async () => {
  const fields = fc.record({
    pods: fc.integer({ min: 3, max: 6 }),
    bays: fc.integer({ min: 1, max: 2 }),
    more: fc.integer({ min: 1, max: 10 }),
  });
  const property = fc.asyncProperty(fields, fc.nat(), async ({ pods, bays, more }, seed) => {
    const pilots = 2 * pods * bays + more;
    const heats = await drawHeats({ ...fresh(pilots, 3), pods, bays }, seededRandom(seed), 20);
    expect(qualityOf(heats, leagueBays({ pilots, pods, bays }))).toMatchObject({
      twiceRunning: 0,
      clashes: 0,
    });
  });
  await fc.assert(property, { seed: 5, numRuns: 30 });
});

it.each([
  { pilots: 12, pods: 6, mostTwiceRunning: 5 },
  { pilots: 16, pods: 4, mostTwiceRunning: 0 },
  { pilots: 17, pods: 8, mostTwiceRunning: 0 },
])('has $pilots on $pods pods meet most of those that they could', async (field) => {
  const heats = await drawHeats({ ...fresh(field.pilots, 4), ...field, bays: 1 }, seededRandom(1));
  const { pairsMet, mostPairs, twiceRunning } = qualityOf(heats);
  expect(pairsMet / mostPairs).toBeGreaterThan(0.84);
  expect(twiceRunning).toBeLessThanOrEqual(field.mostTwiceRunning);
});

it('takes the meetings and the last heat of the past into account', async () => {
  const past = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [9, 10, 11],
  ];
  const heats = await drawHeats({ ...fresh(12, 1), past, pods: 3, bays: 1 }, seededRandom(1), 200);
  expect(qualityOf([...past, ...heats])).toMatchObject({ pairsMet: 24, twiceRunning: 0 });
});
