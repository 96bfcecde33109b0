import { itemAt } from '@podbay/formats';
import { HANDS_OFF, Master, World } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { ammunitionOf, loopsOf, seesByHeat, weaponsOf } from './systems';

const world = new World(missionOf([{ experience: 'expert' }]));
const { blueprint } = itemAt(world.mission.seats, 0);
const who = { tick: 0, seat: 0, life: 1 };
const tally = { score: 0, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0 };
world.receive({
  kind: 'batch',
  tick: 0,
  packets: [
    { kind: 'drop', ...who, x: 0, y: 0, z: 0, heading: 0 },
    {
      kind: 'standing',
      ...who,
      ...tally,
      status: 'active',
      protectedUntilTick: 0,
      returnTick: 0,
      killer: null,
    },
  ],
});
const fresh = new Master(world, 0, () => HANDS_OFF).mech?.readAll() ?? {};

it('finds the loops, and shows each as hot as the worst thing that it cools', () => {
  const loop = blueprint.parts.find(({ name }) => name === 'LeftPPC')?.unit?.link;
  const loops = loopsOf(blueprint, {
    ...fresh,
    'LeftPPC.heatState': 'failed',
    [`${loop}.leaking`]: true,
  });
  expect(loops).toHaveLength(6);
  expect(loops.filter(({ state }) => state !== 'normal')).toEqual([
    { kelvins: 300, share: 0, state: 'failed', valve: 1, isLeaking: true },
  ]);
});

it('gives a weapon its present trigger and ammunition, and the reason that it will not fire', () => {
  const change = {
    'LeftLauncher.state': 'jammed',
    'LeftLauncher.trigger': 0,
    'LeftLauncher.rounds': 3,
  };
  const readings = weaponsOf(blueprint, { ...fresh, ...change });
  expect(readings.filter(({ outage }) => outage)).toMatchObject([
    { trigger: 0, rounds: 3, outage: 'JAMMED' },
  ]);
  expect(readings.find(({ weapon }) => weapon.family === 'ppc')?.rounds).toBeNull();
  expect(ammunitionOf(blueprint, { ...fresh, 'LeftBin.rounds': 2, 'RightBin.rounds': 5 })).toBe(7);
});

it('tells the thermal sight from the searchlight', () => {
  const sees = (name: string): boolean => seesByHeat(blueprint, { ...fresh, [`${name}.on`]: true });
  expect(['ThermalSight', 'Searchlight'].map(sees)).toEqual([true, false]);
});
