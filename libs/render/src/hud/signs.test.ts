import { missionOf } from '@podbay/sim/testing';
import { Color, Matrix3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { DAMAGE_COLORS, damageColorOf, SIGN_COLORS } from './signs';

/** On linear RGB, at full severity: Machado, Oliveira and Fernandes, 2009. */
// prettier-ignore
const EYES = {
  'normal sight': new Matrix3(),
  protanopia: new Matrix3(0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052),
  deuteranopia: new Matrix3(0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969),
  tritanopia: new Matrix3(1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304),
};
// prettier-ignore
const OKLAB = {
  cones: new Matrix3(0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63),
  axes: new Matrix3(0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087),
};
/** In Oklab, where 0.02 can just be seen. */
const PLAINLY_APART = 0.15;

function seenBy(eye: Matrix3, color: string): Vector3 {
  const light = new Vector3().setFromColor(new Color(color)).applyMatrix3(eye).clampScalar(0, 1);
  const cones = light.applyMatrix3(OKLAB.cones).toArray().map(Math.cbrt);
  return new Vector3(...cones).applyMatrix3(OKLAB.axes);
}

function leastDifference(eye: Matrix3, colors: readonly string[]): number {
  const seen = colors.map((color) => seenBy(eye, color));
  return Math.min(...seen.flatMap((a, at) => seen.slice(at + 1).map((b) => a.distanceTo(b))));
}

const { seats } = missionOf([{}, {}], { scenario: 'teams' });

describe.each(Object.entries(EYES))('with %s', (_, eye) => {
  it('tells ally, enemy and objective apart', () => {
    expect(leastDifference(eye, Object.values(SIGN_COLORS))).toBeGreaterThan(PLAINLY_APART);
  });

  it('tells the steps of damage apart', () => {
    expect(leastDifference(eye, DAMAGE_COLORS)).toBeGreaterThan(PLAINLY_APART);
  });

  it('tells the shipped teams apart', () => {
    const colors = seats.map(({ teamColor }) => teamColor);
    expect(leastDifference(eye, colors)).toBeGreaterThan(PLAINLY_APART);
  });
});

it('would refuse a red and a green that only normal sight tells apart', () => {
  const paints = ['#d8432f', '#45a552'];
  expect(leastDifference(EYES['normal sight'], paints)).toBeGreaterThan(PLAINLY_APART);
  expect(leastDifference(EYES.deuteranopia, paints)).toBeLessThan(PLAINLY_APART);
});

it('takes a zone through each step of damage', () => {
  expect([0, 0.5, 1].map(damageColorOf)).toEqual(DAMAGE_COLORS);
});
