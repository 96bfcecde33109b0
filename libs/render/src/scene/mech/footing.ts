// The ground under a mech: its slope, and how a shadow lies on it.
import type { Ground, Point } from '@podbay/sim';
import type { Vector2 } from 'three';

export const FOOTINGS = {
  /** Its shadow shares the stencil of the land's, so that the two do not double. */
  plain: { stencil: 1, lowestSun: 0.2 },
  /** Its shadow is kept short, or it would hang over the edge. */
  solid: { stencil: 2, lowestSun: 1.4 },
};
export type Footing = keyof typeof FOOTINGS;

const PROBE_METRES = 1.5;
/** A change of height steeper than this is the edge of a drop, not a slope. */
const MAX_RISE = 0.6;

/** The rise for each metre along X, and along Z. */
export function measureSlope(ground: Ground, feet: Point, slope: Vector2): void {
  slope.set(riseAlong(ground, feet, PROBE_METRES, 0), riseAlong(ground, feet, 0, PROBE_METRES));
}

function riseAlong(ground: Ground, { x, y, z }: Point, alongX: number, alongZ: number): number {
  const ahead = ground.floorAt({ x: x + alongX, z: z + alongZ }, y + PROBE_METRES);
  const behind = ground.floorAt({ x: x - alongX, z: z - alongZ }, y + PROBE_METRES);
  const rise = (ahead - behind) / (2 * PROBE_METRES);
  return Math.abs(rise) > MAX_RISE ? 0 : rise;
}
