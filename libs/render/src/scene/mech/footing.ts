// The slope of the ground under a mech.
import type { Ground, Point } from '@podbay/sim';
import { Vector3, type Vector2 } from 'three';

const PROBE_METRES = 1.5;
/** A change of height steeper than this is the edge of a drop, not a slope. */
const MAX_RISE = 0.6;

const spot = new Vector3();

/** The rise for each metre along X, and along Z. */
export function measureSlope(ground: Ground, feet: Point, slope: Vector2): void {
  const heightAt = (x: number, z: number): number =>
    ground.floorAt(spot.set(feet.x + x, 0, feet.z + z), feet.y + PROBE_METRES);
  const riseAlong = (x: number, z: number): number => {
    const rise = (heightAt(x, z) - heightAt(-x, -z)) / (2 * PROBE_METRES);
    return Math.abs(rise) > MAX_RISE ? 0 : rise;
  };
  slope.set(riseAlong(PROBE_METRES, 0), riseAlong(0, PROBE_METRES));
}
