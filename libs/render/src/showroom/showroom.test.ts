import { CLIP_NAMES, clipSeconds, itemAt, type Solid } from '@podbay/formats';
import { distance, runShare, viewFrom, type Point } from '@podbay/sim';
import { SHIPPED_CONTENT } from '@podbay/sim/testing';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { missionFor, worldWithMechAt } from '../pictures/made-up';
import { aim, createCamera } from '../scene/lens';
import { FLOOR, FLOOR_FILES, SQUARE_METRES } from './floor';
import { landmarksOf, viewOfLandmark } from './landmarks';
import { facesOf, outlinesOf } from './paint-solids';
import { motionIn } from './posing';

it('has the world show each clip at the place asked for, with the mech never far from home', () => {
  const sitter = { address: 'showroom', role: 'pod', vehicle: 'goad' } as const;
  const mission = missionFor(FLOOR, [sitter], { ...SHIPPED_CONTENT, ...FLOOR_FILES });
  const { blueprint } = itemAt(mission.seats, 0);
  for (const clip of CLIP_NAMES) {
    const rounds = clip === 'fall' ? 0.25 : 100.25;
    const motion = motionIn(blueprint, clip, rounds * clipSeconds(blueprint.clips[clip]));
    const world = worldWithMechAt(mission, { x: 0, y: 0, z: 0, heading: 0 }, [motion]);
    const { pose } = itemAt(world.mechsAt(motion.tick), 0);
    const isRunning = pose.gait === 'walk' && runShare(blueprint.drive, pose.speed) === 1;
    expect(isRunning ? 'run' : pose.gait).toBe(clip);
    expect(pose.stride).toBeCloseTo(0.25);
    expect(Math.abs(pose.z)).toBeLessThan(SQUARE_METRES);
  }
});

it('looks through each camera of a map, and at each drop zone by a clear line', () => {
  const mission = missionFor({ map: 'city', time: 'day', weather: 'clear' }, [], SHIPPED_CONTENT);
  const landmarks = landmarksOf(mission);
  expect(new Set(landmarks.map(({ id }) => id)).size).toBe(landmarks.length);
  expect(new Set(landmarks.map(({ kind }) => kind)).size).toBe(4);
  for (const landmark of landmarks.filter(({ kind }) => kind !== 'solid')) {
    const { at, kind, name } = landmark;
    const { eye } = viewOfLandmark(mission, landmark);
    if (kind === 'camera') expect(distance(eye, at), name).toBe(0);
    else expect(mission.ground.canSee(eye, { ...at, y: at.y + 1 }), name).toBe(true);
  }
});

it('outlines the faces of a solid that are toward the eye, even a wall that runs past it', () => {
  const wall: Solid = {
    name: 'wall',
    shape: 'block',
    position: [0, 0, 0],
    width: 2,
    height: 10,
    depth: 200,
    yaw: 0,
  };
  const facesSeenFrom = (eye: Point): number => {
    const [lens, camera] = [viewFrom(eye, { x: 0, y: 5, z: -100 }), createCamera()];
    aim(camera, lens, 1);
    return outlinesOf(facesOf(wall), lens, (point) => {
      const { x, y } = new Vector3().copy(point).project(camera);
      return { x, y: -y };
    }).length;
  };
  expect(facesSeenFrom({ x: 8, y: 5, z: 0 })).toBe(1);
  expect(facesSeenFrom({ x: 30, y: 40, z: 160 })).toBe(3);
});
