import { itemAt } from '@podbay/formats';
import { expect, it } from 'vitest';
import { Ground } from '../ground/ground';
import { toSeconds, toTicks } from '../time';
import { swingGimbal, viewThrough, type Gimbal } from './gimbal';
import type { Ship } from './ship';

const OPEN = new Ground({ extent: 500, solids: [] });
const METRES_PER_SECOND = 18;

/** The camera's height in each frame, on a ship that sinks at a steady speed for a second and stops. */
function heightsOf(stopMetres: number, frameTicks = 1): number[] {
  const shipAt = (tick: number): Ship => {
    const y = stopMetres + METRES_PER_SECOND * Math.max(0, 1 - toSeconds(tick));
    return { tick, view: { eye: { x: 0, y, z: 0 }, yaw: 0, pitch: 0, fieldOfView: 1 } } as Ship;
  };
  let gimbal: Gimbal = {};
  return Array.from({ length: toTicks(3) / frameTicks }, (_, frame) => {
    const ship = shipAt((frame + 1) * frameTicks);
    gimbal = swingGimbal(gimbal, shipAt(frame * frameTicks), ship);
    return viewThrough(gimbal, ship.view, OPEN).eye.y;
  });
}

it('keeps up with a steady move, rounds off a dead stop, and comes to rest with its ship', () => {
  const heights = heightsOf(20);
  expect(itemAt(heights, 29)).toBeCloseTo(29);
  expect(heights.at(-1)).toBeCloseTo(20);
  const steps = heights.slice(1).map((height, frame) => height - itemAt(heights, frame));
  const jolts = steps.slice(1).map((step, frame) => Math.abs(step - itemAt(steps, frame)));
  expect(Math.max(...jolts)).toBeLessThan(toSeconds(METRES_PER_SECOND) / 4);
  expect(Math.min(...heights)).toBeGreaterThan(19);
});

it('takes the same path at any frame rate', () => {
  expect(itemAt(heightsOf(20, 6), 11)).toBeCloseTo(itemAt(heightsOf(20), 71));
});

it('is never carried into the ground', () => {
  expect(Math.min(...heightsOf(0.8))).toBeCloseTo(0.75);
});
