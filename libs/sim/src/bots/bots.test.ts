import { expect, it } from 'vitest';
import { Ground } from '../ground/ground';
import { groundDistance } from '../maths';
import { provingGround, solidOf } from '../mech/testing';
import { seededRandom } from '../random';
import { botFor } from './bot';
import { Chart } from './chart';
import { perceive } from './perception';
import { SKILLS } from './skill';
import { Tactics } from './tactics';

const body = { radius: 3.2, height: 10 };

it('finds the way out of a dead end and round a wall, and up a ramp', () => {
  const solids = [
    solidOf('block', [0, 0, -40], [120, 20, 6]),
    solidOf('block', [-60, 0, 0], [6, 20, 86]),
    solidOf('block', [60, 0, 0], [6, 20, 86]),
    solidOf('block', [0, 0, -140], [40, 8, 40]),
    solidOf('ramp', [0, 0, -180], [24, 8, 40], Math.PI),
  ];
  const chart = new Chart(new Ground({ extent: 300, solids }), body);
  const start = { x: 0, y: 0, z: 0 };
  const route = chart.route(start, { x: 0, z: -140 });
  expect(route.at(-1).y).toBe(8);
  expect(groundDistance(route.at(-1), { x: 0, z: -140 })).toBeLessThan(10);
  expect(route.every((place, index) => chart.walk(route[index - 1] ?? start, place))).toBe(true);
});

it.each([
  ['veteran', true],
  ['novice', false],
] as const)('as a %s that is running hot takes cover: %s', (skill, hides) => {
  const { run, mech, world } = provingGround(
    [{}, { z: -200 }],
    [solidOf('block', [35, 0, -30], [50, 20, 6])],
  );
  const { ground, seats } = world.mission;
  const terrain = { ground, chart: new Chart(ground, body), landmarks: [] };
  const tactics = new Tactics(seats[0], SKILLS[skill], terrain, seededRandom(1));
  run(0.2);
  expect(tactics.plan(perceive(mech(), null, 12), 400, false).goal).toBeNull();
  const { goal } = tactics.plan(perceive(mech(), null, 12), 400, true);
  expect(goal !== null && !ground.canSee({ x: 0, y: 8, z: -200 }, { ...goal, y: 8 })).toBe(hides);
});

it.each([
  ['novice', 'night', 1900, ['searchlight']],
  ['standard', 'night', 1900, ['searchlight']],
  ['veteran', 'night', 1900, []],
  ['veteran', 'night', 150, ['searchlight']],
  ['expert', 'night', 150, ['thermalSight']],
  ['novice', 'day', 150, []],
  ['expert', 'dusk', 150, []],
] as const)('as a %s at %s, %i m from an enemy, switches on %j', (bot, time, metres, sights) => {
  const ground = provingGround([{ bot, experience: bot }, { z: -metres }], [], { time });
  const pilot = botFor(ground.world.mission, 0);
  while (ground.tick() < 150) {
    const { commands } = pilot(perceive(ground.mech(), null, ground.tick()));
    ground.run(1 / 60, { commands });
  }
  const { signals } = ground.mech().chassis;
  expect((['searchlight', 'thermalSight'] as const).filter((sight) => signals[sight])).toEqual(
    sights,
  );
});
