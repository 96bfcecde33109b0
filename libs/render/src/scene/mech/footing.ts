// How a mech sits on the ground: the slope under it, and its shadow.
import type { Vehicle } from '@podbay/formats';
import type { Ground, Point } from '@podbay/sim';
import { Vector3, type Vector2 } from 'three';
import type { Brush } from '../effects/brush';
import type { Climate } from '../shading/climate';

const PROBE_METRES = 1.5;
/** A change of height steeper than this is the edge of a drop, not a slope. */
const MAX_RISE = 0.6;
const SHADOW_BLOBS = 4;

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

/** A blob under its feet, and a few more that lead away from the sun. */
export function drawShadow(
  brush: Brush,
  feet: Point,
  { radius, height }: Vehicle['body'],
  slope: Vector2,
  { sun, clarity }: Climate,
): void {
  const length = Math.min(1.3 * height, (0.8 * height) / sun.y);
  for (let blob = 0; blob < SHADOW_BLOBS; blob++) {
    const reach = (length * blob) / (SHADOW_BLOBS - 1);
    const [x, z] = [-sun.x * reach, -sun.z * reach];
    spot.set(feet.x + x, feet.y + x * slope.x + z * slope.y, feet.z + z);
    brush.shadow(spot, radius * 1.5, slope, blob === 0 ? 0.45 : 0.3 * clarity);
  }
}
