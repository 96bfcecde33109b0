import { itemAt, type GameMap } from '@podbay/formats';
import { expect, it } from 'vitest';
import { isHalfHidden } from './clutter';
import { StagedMission } from './testing';

const world = new StagedMission(1).at(0);
const mech = itemAt(world.mechsAt(0), 0);
const eye = { x: 0, y: 6, z: 2030 };

it.each([
  { what: 'a tree', x: 0, size: [8, 12, 2], isHidden: true },
  { what: 'a tree that leaves one shoulder', x: 3, size: [8, 12, 2], isHidden: true },
  { what: 'a lamp post', x: 0, size: [0.5, 12, 0.5], isHidden: false },
  { what: 'a hedge', x: 0, size: [20, 4.5, 2], isHidden: false },
])('a mech behind $what is half hidden: $isHidden', ({ x, size, isHidden }) => {
  const props = [{ position: [x, 0, 2010], size, yaw: 0 }] as GameMap['props'];
  expect(isHalfHidden({ ...world.mission.map, props }, eye, mech)).toBe(isHidden);
});
