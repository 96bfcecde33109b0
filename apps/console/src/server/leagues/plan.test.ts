import { itemAt } from '@podbay/formats';
import { seededRandom } from '@podbay/sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { crewOf, isOpen, isUnlaunched, present, withEntrant, type Heat, type Night } from './night';
import { planFinal, planHeats } from './plan';
import { isGrounded } from './pods';
import { snagOf } from './snags';
import { bayOf, entrant, flown, following, nightOf } from './testing';

const BAYS = [bayOf(1, 4)];

const replanned = async (night: Night, bays = BAYS, seed = 1) =>
  following(night, await planHeats(night, bays, seededRandom(seed), 5));
const noShow = (night: Night, pilotId: number) =>
  withEntrant(night, { ...entrant(pilotId), isOut: true });

function withNext(night: Night, change: (heat: Heat) => Partial<Heat>): Night {
  const next = night.heats.find(isOpen);
  return {
    ...night,
    heats: night.heats.map((heat) => (heat === next ? { ...heat, ...change(heat) } : heat)),
  };
}

const finished = (heat: Heat) => ({
  state: 'finished' as const,
  seats: [],
  results: flown(...crewOf(heat)).results,
});

const EVENTS: Record<string, (night: Night, pick: number) => Night> = {
  load: (night) => withNext(night, () => ({ state: 'ready' })),
  launch: (night) => withNext(night, () => ({ state: 'running' })),
  fly: (night) => withNext(night, finished),
  void: (night) => withNext(night, (heat) => ({ ...finished(heat), isVoid: true })),
  abort: (night) => withNext(night, () => ({ state: 'aborted', seats: [] })),
  goWithout: (night) =>
    withNext(night, ({ seats }) => ({ seats: seats.slice(0, Math.max(1, seats.length - 1)) })),
  lateEntry: (night) => withEntrant(night, entrant(night.entrants.length + 1)),
  noShow: (night, pick) =>
    present(night).length > 2 ? noShow(night, (pick % night.entrants.length) + 1) : night,
  comeBack: (night, pick) => withEntrant(night, entrant((pick % night.entrants.length) + 1)),
};

it('brings everyone to the same flights whatever befalls, and touches nothing that was launched', async () => {
  const steps = fc.record({
    events: fc.array(fc.constantFrom(...Object.entries(EVENTS)), { maxLength: 5 }),
    pods: fc.array(fc.integer({ min: 2, max: 8 }), { minLength: 1, maxLength: 2 }),
    pick: fc.nat(),
  });
  const nights = fc.tuple(fc.integer({ min: 2, max: 20 }), fc.integer({ min: 1, max: 4 }));
  const property = fc.asyncProperty(
    nights,
    fc.array(steps, { maxLength: 6 }),
    async ([pilots, flightsEach], story) => {
      let night = await replanned(nightOf(pilots, { flightsEach }));
      for (const { events, pods, pick } of story) {
        const bays = pods.map((count, index) => bayOf(index + 1, count));
        const before = events.reduce((changed, [, event]) => event(changed, pick), night);
        night = await replanned(before, bays, pick);

        const isFixed = (heat: Heat) => !isUnlaunched(heat);
        expect(night.heats.filter(isFixed)).toEqual(before.heats.filter(isFixed));
        const seats = night.heats.flatMap(crewOf);
        const flights = present(night).map(
          ({ pilotId }) => seats.filter((id) => id === pilotId).length,
        );
        expect(new Set(flights)).toEqual(new Set([flightsEach]));
        const crews = night.heats.filter(isUnlaunched).map(crewOf);
        expect(
          crews.filter((crew) => crew.length === 0 || new Set(crew).size < crew.length),
        ).toEqual([]);
        expect(night.heats.filter((heat) => isGrounded(heat, bays))).toEqual([]);
        expect(snagOf(night, bays)).toBeNull();
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 60 });
});

it('fills a no-show’s pod in a heat that is boarding, and leaves the rest of it seated', async () => {
  const night = withNext(await replanned(nightOf(12)), () => ({ state: 'ready' }));
  const [absent = 0, ...seated] = crewOf(itemAt(night.heats, 0));
  const crew = crewOf(itemAt((await replanned(noShow(night, absent))).heats, 0));
  expect(crew).toHaveLength(4);
  expect(crew.slice(0, 3)).toEqual(seated);
});

it('has bots join a pilot who makes up a flight alone', async () => {
  const night = nightOf(5, { flightsEach: 1, heats: [flown(1, 2, 3, 4)] });
  expect(snagOf(night, BAYS)).toEqual({
    message: 'P5 would end with too few flights.',
    remedy: 'replan',
  });
  const { fixtures } = await planHeats(night, BAYS, seededRandom(1));
  expect(fixtures).toMatchObject([{ round: 2, crew: [{ pilotId: 5 }], fillTo: 2 }]);
});

it('seeds the final in order, passes over a no-show, and lets a heat go ahead of it', async () => {
  const over = nightOf(4, { flightsEach: 1, finalists: 3, heats: [flown(3, 1, 4, 2)] });
  const seeded = (night: Night, bays = BAYS) =>
    planFinal(night, bays).fixtures.flatMap(({ crew }) => crew.map(({ pilotId }) => pilotId));
  expect(seeded(over)).toEqual([3, 1, 4]);
  expect(seeded(noShow(over, 1))).toEqual([3, 4, 2]);
  expect(seeded(over, [bayOf(1, 2)])).toEqual([3, 1]);

  const waiting = following(over, planFinal(over, BAYS));
  expect(snagOf(waiting, BAYS)).toBeNull();
  expect(snagOf({ ...waiting, heats: [flown(2, 3, 1, 4)] }, BAYS)?.message).toContain(
    'P2 should be in',
  );
  expect((await replanned(waiting)).final).toEqual(waiting.final);
  expect((await replanned({ ...waiting, flightsEach: 2 })).final).toBeUndefined();
});

it('refuses a night with no pods, or too many heats', async () => {
  await expect(replanned(nightOf(4), [bayOf(1, 1)])).rejects.toThrow('2 pods in service');
  await expect(replanned(nightOf(41, { flightsEach: 10 }))).rejects.toThrow('103 heats');
});
