import { expect, it } from 'vitest';
import { motionOfDrop } from './reckon';
import { BRISK, GENTLE, Replicant, type Easing } from './replicant';

const PLACE = { x: 0, y: 0, z: 0, heading: 0 };
const STANDING = motionOfDrop({ kind: 'drop', tick: 0, seat: 0, life: 1, ...PLACE });

function shownAfterCorrection(easing: Easing, x: number, ticks: number[]) {
  const replicant = new Replicant(STANDING, easing);
  replicant.correct({ ...STANDING, tick: 10, x }, 10, true);
  return ticks.map((tick) => Number(replicant.poseAt(10 + tick).x.toFixed(3)));
}

it('fades a correction for those who watch', () => {
  expect(shownAfterCorrection(GENTLE, 0.05, [0, 5, 60])).toEqual([0, 0.032, 0.05]);
});

it('has those who watch glide only after a late update, and not off a ledge', () => {
  expect(shownAfterCorrection(GENTLE, 10, [5])).toEqual([6.321]);
  const replicant = new Replicant(STANDING, GENTLE);
  replicant.correct({ ...STANDING, tick: 10, x: 9 }, 40, true);
  replicant.correct({ ...STANDING, tick: 40, x: 10 }, 40, true);
  expect(replicant.poseAt(45).x).toBeCloseTo(1);
});

it('takes a small correction at once for those who aim, and glides through a large one', () => {
  expect(shownAfterCorrection(BRISK, 0.05, [0, 0.1])).toEqual([0, 0.05]);
  expect(shownAfterCorrection(BRISK, 10, [0, 1, 25, 50, 60])).toEqual([0, 0.2, 5, 10, 10]);
});

it('glides through a burst of small corrections as through one large one', () => {
  const replicant = new Replicant(STANDING, BRISK);
  for (let tick = 1; tick <= 10; tick++)
    replicant.correct({ ...STANDING, tick, x: tick / 10 }, 10, true);
  expect(replicant.poseAt(11).x).toBeCloseTo(0.2);
});

it('does not ease a mech that has been put somewhere else', () => {
  expect(shownAfterCorrection(BRISK, 100, [0])).toEqual([100]);
});
