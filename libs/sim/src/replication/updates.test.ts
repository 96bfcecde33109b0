import { expect, it } from 'vitest';
import { DEGREE } from '../maths';
import { provingGround } from '../mech/testing';
import { reckon } from '../world/reckon';
import { SAVE_TICKS } from './updates';

it('is reckoned within half a degree, however gently or sharply the stick moves', () => {
  const { run, mech, world, tick } = provingGround([{}]);
  let worst = 0;
  const measure = () => {
    const [guess, { body }] = [reckon(world.latest('motion'), tick()), mech().chassis];
    for (const angle of ['heading', 'twist', 'elevation'] as const) {
      worst = Math.max(worst, Math.abs(guess[angle] - body[angle]));
    }
  };
  for (const stick of [0.01, 0.03, 1, -1, -0.9, 0]) {
    run(0.3, { pedals: stick, stickX: -stick, stickY: stick }, measure);
  }
  expect(worst).toBeGreaterThan(0.1 * DEGREE);
  expect(worst).toBeLessThan(0.5 * DEGREE);
});

it('saves an idle mech every two seconds, and one that fires at once', () => {
  const { run, said } = provingGround([{}]);
  run(2.5);
  const [first, second] = said('vitals');
  expect(second.tick - first.tick).toBe(SAVE_TICKS);
  run(0.1, { triggers: [true, true, true] });
  expect(said('vitals')[2].tick).toBe(said('fire')[0].tick);
});
