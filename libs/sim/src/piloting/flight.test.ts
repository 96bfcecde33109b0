import { itemAt } from '@podbay/formats';
import { expect, test } from 'vitest';
import { Ground } from '../ground/ground';
import { distance, type Point } from '../maths';
import { seededRandom } from '../random';
import { missionOf } from '../testing';
import { CEILING_METRES, flyFree, takeOver, type FreeFlight, type Helm } from './flight';

const IDLE: Helm = { forward: 0, right: 0, up: 0, panRight: 0, tiltUp: 0, isWide: false };
const WALL = { shape: 'block', position: [0, 0, -60], width: 300, height: 40, depth: 0.2 } as const;

const walled = (yaw = 0) => new Ground({ extent: 400, solids: [{ ...WALL, yaw }] });
const startAt = (ground: Ground, eye: Point) =>
  takeOver(ground, { eye, yaw: 0, pitch: -0.5, fieldOfView: 0.7 });
const isBuried = (ground: Ground, origin: Point) =>
  ground.cast({ origin, direction: { x: 0, y: 1, z: 0 } }, 1) === 0;

function fly(ground: Ground, from: FreeFlight, helm: Partial<Helm>, seconds: number, hertz = 60) {
  const path = [from];
  for (let step = 0; step < seconds * hertz; step++)
    path.push(flyFree(ground, itemAt(path, step), { ...IDLE, ...helm }, 1 / hertz));
  return { path, end: itemAt(path, path.length - 1) };
}

test('it gathers way and brakes for a wall without a jolt, level and at any frame rate', () => {
  const ground = walled();
  const start = startAt(ground, { x: 0, y: 20, z: 100 });
  const { path, end } = fly(ground, start, { forward: 1 }, 8);
  const speeds = path.map(({ metresPerSecond }) => -metresPerSecond.z);
  expect(Math.max(...speeds)).toBeCloseTo(45, 0);
  const jolts = speeds.slice(1).map((speed, at) => Math.abs(speed - itemAt(speeds, at)));
  expect(Math.max(...jolts)).toBeLessThan(3);
  expect(end.view.eye).toEqual({ x: 0, y: 20, z: expect.closeTo(-57, -0.4) });
  expect(
    distance(fly(ground, start, { forward: 1 }, 8, 4).end.view.eye, end.view.eye),
  ).toBeLessThan(1);
});

test.each([0.5, -1])('it slides along a wall that it meets at %f radians', (yaw) => {
  const ground = walled(yaw);
  const { end } = fly(ground, startAt(ground, { x: 0, y: 20, z: 0 }), { forward: 1 }, 4);
  expect(Math.abs(end.view.eye.x)).toBeGreaterThan(25);
  expect(ground.canSee(end.view.eye, { x: 0, y: 20, z: 0 })).toBe(true);
});

test('it stops short of the ground, the ceiling and the map’s edge', () => {
  const ground = walled();
  const start = startAt(ground, { x: 350, y: 200, z: 0 });
  expect(fly(ground, start, { up: -1, right: 1 }, 15, 10).end.view.eye).toEqual({
    x: expect.closeTo(397, -0.4),
    y: expect.closeTo(2),
    z: 0,
  });
  expect(fly(ground, start, { up: 1 }, 15, 10).end.view.eye.y).toBeCloseTo(CEILING_METRES - 2);
});

test('it takes over from a camera that is in a solid or off the map at a place where it may be', () => {
  expect(startAt(walled(), { x: 0, y: 5, z: -60 }).view.eye).toEqual({ x: 0, y: 42, z: -60 });
  expect(startAt(walled(), { x: 900, y: 5, z: 0 }).view.eye).toEqual({ x: 400, y: 5, z: 0 });
});

test.each(['cavern', 'city', 'mesa'])(
  'flown wildly over %s, it is never in a solid or off the map',
  (map) => {
    const { ground, cameras } = missionOf([{}], { map });
    const random = seededRandom(7);
    const stick = () => 2 * random() - 1;
    for (const { position } of cameras.slice(0, 3)) {
      let flight = startAt(ground, position);
      for (let leg = 0; leg < 20; leg++) {
        const helm = { forward: 1, right: stick(), up: stick() - 0.4, panRight: stick() / 2 };
        const { path, end } = fly(ground, flight, helm, 2, leg % 2 ? 4 : 10);
        const strays = path
          .map(({ view }) => view.eye)
          .filter(
            (eye) =>
              isBuried(ground, eye) ||
              eye.y <= 0 ||
              Math.max(Math.abs(eye.x), Math.abs(eye.z)) > ground.extent,
          );
        expect(strays).toEqual([]);
        flight = end;
      }
    }
  },
);
