import { writeCam } from '@podbay/formats';
import { assert, expect, it } from 'vitest';
import { CAMERAS } from '../piloting/testing';
import { stand, worldOf } from '../testing';
import { TracksideCrew } from './trackside-crew';

const CAM = { 'grass.cam': writeCam({ cameras: CAMERAS, extras: [] }) };

/** The cameras are at x = 0 and x = 500, and see only what is north of z = 2100. */
function fieldOf() {
  const world = worldOf([{}, {}], {}, CAM);
  stand(world, 0, { x: 0, z: 2000 });
  stand(world, 1, { x: 20, z: 1950 });
  return { world, crew: new TracksideCrew() };
}

it('cuts to whichever camera can see the pilot', () => {
  const { world, crew } = fieldOf();
  const first = crew.filmBest(world, 0, 0);
  expect(first?.view.eye.x).toBe(0);
  expect(crew.filmBest(world, 0, 1)?.shot).toBe(first?.shot);
  stand(world, 0, { x: 500, z: 2000 });
  expect(crew.filmBest(world, 0, 2)?.view.eye.x).toBe(500);
});

it('waits a moment for a pilot whom no camera sees, and then gives up', () => {
  const { world, crew } = fieldOf();
  crew.filmBest(world, 0, 0);
  stand(world, 0, { x: 0, z: 2300 });
  expect(crew.filmBest(world, 0, 60)).not.toBeNull();
  expect(crew.filmBest(world, 0, 100)).toBeNull();
});

it('turns a chosen camera to the chosen pilot at once, though time stands still', () => {
  const { world, crew } = fieldOf();
  const [near, far] = world.mission.cameras;
  assert(near && far);
  expect(crew.filmFrom(near, world, 0, 0, 0).shot).toEqual({ subject: 0 });
  expect(crew.filmFrom(near, world, 1, 0, 0).shot).toEqual({ subject: 1 });
  expect(crew.filmFrom(far, world, 1, 0, 0)).toMatchObject({
    shot: null,
    view: { eye: { x: 500 } },
  });
});
