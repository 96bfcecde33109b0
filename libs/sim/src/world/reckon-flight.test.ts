import { expect, it } from 'vitest';
import { distance, rayToward } from '../maths';
import { reckonFlight, velocityOfFlight, type Flight } from './reckon-flight';

const ORIGIN = { x: 0, y: 0, z: 0 };
const ROUND: Flight = {
  ...{ kind: 'flight', tick: 60, seat: 0, shot: 0, weapon: 0, target: null, ...ORIGIN },
  ...{ velocityX: 0, velocityY: 0, velocityZ: -100 },
  ...{ burnSeconds: 0, thrust: 0, turnRate: 0, aimX: 0, aimY: 0, aimZ: 0 },
};
const MISSILE = { ...ROUND, burnSeconds: 2, thrust: 50, turnRate: 0.8 };

it('flies a round straight on, and holds it at the muzzle until it is fired', () => {
  expect(reckonFlight(ROUND, 90)).toEqual({ x: 0, y: 0, z: -50 });
  expect(distance(reckonFlight(ROUND, 0), ORIGIN)).toBe(0);
});

it('speeds a missile up only while it burns', () => {
  const unguided = { ...MISSILE, turnRate: 0 };
  expect(reckonFlight(unguided, 180).z).toBeCloseTo(-300);
  expect(velocityOfFlight(unguided, 240).z).toBeCloseTo(-200);
});

it('turns a missile until it points at its aim', () => {
  const aim = { x: 90, y: 40, z: -500 };
  const flight = { ...MISSILE, aimX: aim.x, aimY: aim.y, aimZ: aim.z };
  const course = rayToward(ORIGIN, velocityOfFlight(flight, 150)).direction;
  expect(distance(course, rayToward(reckonFlight(flight, 150), aim).direction)).toBeLessThan(1e-6);
});

it.each([
  ['dead ahead', 0, -300],
  ['behind it', 5, 300],
  ['inside its turn', 30, -10],
  ['where it is', 0, 0],
])('keeps a missile to its speed when its aim is %s', (_, aimX, aimZ) => {
  const velocity = velocityOfFlight({ ...MISSILE, aimX, aimZ }, 120);
  expect(distance(velocity, ORIGIN)).toBeCloseTo(150.4, 1);
});
