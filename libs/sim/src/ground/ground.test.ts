import type { Solid } from '@podbay/formats';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { aimedRay, along, distance, rayToward, type Point } from '../maths';
import { solidOf } from '../mech/testing';
import { missionOf } from '../testing';
import { Ground } from './ground';
import { shapeOf } from './shape';

const solids: Solid[] = [
  solidOf('block', [0, 0, 0], [20, 10, 30], 0.4),
  solidOf('ramp', [60, 0, 0], [20, 10, 40]),
  solidOf('wedge', [-60, 0, 0], [40, 15, 30]),
  { name: 'tower', shape: 'cylinder', position: [0, 0, 60], radius: 12, topRadius: 12, height: 25 },
  { name: 'hill', shape: 'cone', position: [0, 0, -70], radius: 40, topRadius: 0, height: 16 },
  { name: 'butte', shape: 'cone', position: [70, 0, 70], radius: 20, topRadius: 12, height: 30 },
  solidOf('block', [-70, 14, 70], [30, 4, 30]),
];
const ground = new Ground({ extent: 200, solids });
const body = { radius: 3, height: 10 };
const real = (min: number, max: number) =>
  fc.integer({ min: 0, max: 1e6 }).map((n) => min + ((max - min) * n) / 1e6);

const shapes = solids.map(shapeOf);
const isInside = (point: Point) =>
  point.y < 0 ||
  shapes.some((shape) => {
    const { gap, top } = shape.nearest(point);
    return gap === 0 && point.y > shape.box.min.y && point.y < top;
  });

it.each([
  ['a block', 0, 0, 10],
  ['a ramp, a quarter of the way up', 60, 10, 2.5],
  ['the solid half of a wedge', -70, -5, 15],
  ['the open half of a wedge', -50, 5, 0],
  ['a cylinder', 5, 65, 25],
  ['a cone, half way up', 20, -70, 8],
  ['the plain', 150, 150, 0],
])('finds the top of %s', (_, x, z, height) =>
  expect(ground.floorAt({ x, z })).toBeCloseTo(height),
);

it('ends a ray just where it first goes into something', () => {
  const rays = fc
    .tuple(real(-100, 100), real(0.5, 30), real(-100, 100), real(-3.2, 3.2), real(-0.5, 0.3))
    .map(([x, y, z, yaw, pitch]) => aimedRay({ x, y, z }, yaw, pitch))
    .filter(({ origin }) => !isInside(origin));
  fc.assert(
    fc.property(rays, (ray) => {
      const reach = ground.cast(ray, 150);
      const before = Array.from({ length: Math.floor(reach * 2) }, (_, step) =>
        along(ray, step / 2),
      );
      expect(before.some(isInside)).toBe(false);
      expect(reach === 150 || isInside(along(ray, reach + 1e-4))).toBe(true);
    }),
    { numRuns: 600 },
  );
});

it('takes a steep slope and the boundary for walls, but not a gentle slope or a high lintel', () => {
  expect(ground.intrusion({ x: 70, y: 0, z: 48 }, body)).toBeCloseTo(1);
  // The body tapers, so only a little of it is inside the low side of a ramp.
  expect(ground.intrusion({ x: 70.3, y: 0, z: 18 }, body)).toBeCloseTo(0.1);
  expect(ground.intrusion({ x: 198, y: 0, z: 0 }, body)).toBeCloseTo(1);
  expect(ground.intrusion({ x: 0, y: 0, z: -111 }, body)).toBe(0);
  expect(ground.step({ x: -70, y: 0, z: 70 }, { x: -70.4, z: 70 }, body)).toMatchObject({ y: 0 });
});

it('leaves every drop zone of grass clear for a warden', () => {
  const { ground: grass, map, seats } = missionOf([{}]);
  expect(
    map.dropZones
      .map(({ name }) => name)
      .slice(0, 8)
      .join(' '),
  ).toBe('one two three four five six seven eight');
  for (const zone of map.dropZones) {
    expect(grass.intrusion({ ...zone, y: grass.floorAt(zone) }, seats[0].blueprint.body)).toBe(0);
  }
});

it('sees from one point to another just when a ray between them meets nothing', () => {
  const [across, up] = [fc.integer({ min: -100, max: 100 }), fc.integer({ min: -2, max: 35 })];
  const point = fc.record({ x: across, y: up, z: across });
  const property = fc.property(point, point, (from, to) => {
    const range = distance(from, to);
    expect(ground.canSee(from, to)).toBe(ground.cast(rayToward(from, to), range) >= range);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
