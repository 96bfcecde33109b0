import { expect, it } from 'vitest';
import { ammunitionOf, kelvinsOf, seesByHeat, weaponsOf } from './systems';
import { dropped } from './testing';

const { seat, attributes: fresh } = dropped('expert');
const { blueprint } = seat;

it('reads the hottest loop', () => {
  const loop = blueprint.parts.find(({ name }) => name === 'LeftPPC')?.unit?.link;
  expect(kelvinsOf(blueprint, fresh)).toBe(300);
  expect(kelvinsOf(blueprint, { ...fresh, [`${loop}.temperature`]: 410 })).toBe(410);
});

it('gives a weapon its present trigger and ammunition, and the reason that it will not fire', () => {
  const change = {
    'LeftLauncher.state': 'jammed',
    'LeftLauncher.trigger': 0,
    'LeftLauncher.rounds': 3,
  };
  const readings = weaponsOf(blueprint, { ...fresh, ...change });
  expect(readings.filter(({ outage }) => outage)).toMatchObject([
    { trigger: 0, rounds: 3, outage: 'jammed' },
  ]);
  expect(readings.find(({ weapon }) => weapon.family === 'ppc')?.rounds).toBeNull();
  expect(ammunitionOf(blueprint, { ...fresh, 'LeftBin.rounds': 2, 'RightBin.rounds': 5 })).toBe(7);
});

it('tells the thermal sight from the searchlight', () => {
  const sees = (name: string): boolean => seesByHeat(blueprint, { ...fresh, [`${name}.on`]: true });
  expect(['ThermalSight', 'Searchlight'].map(sees)).toEqual([true, false]);
});
