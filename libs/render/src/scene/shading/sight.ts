// What an eye takes in. From a cockpit it sees as far as that mech's sensor counts as in sight.
import { climateOf, DEGREE, sightRange } from '@podbay/sim';
import { Frustum, Matrix4 } from 'three';
import type { Moment, Viewpoint } from '../moment';

/** The share of a distant thing that the night takes. A camera's lens is faster than an eye. */
const GLOOM = { cockpit: 0.92, camera: 0.4 };
/** A camera above this height looks down through less of the weather, and sees further. */
const LOOKOUT = { metres: 30, metresPerDoubling: 70, maxVisibility: 1900 };

const [frustum, projection] = [new Frustum(), new Matrix4()];

export function sightOf({
  world,
  camera,
  insideSeat,
  thermal,
}: Pick<Moment, 'world' | 'camera' | 'insideSeat' | 'thermal'>): {
  visibility: number;
  gloom: number;
} {
  const { egg } = world.mission;
  const isPilot = insideSeat !== undefined;
  const searchlight = isPilot && (world.latest('signals', insideSeat)?.searchlight ?? false);
  const range = sightRange({ thermalSight: thermal, searchlight }, climateOf(egg));
  const gloom = egg.time === 'night' && !thermal ? GLOOM[isPilot ? 'cockpit' : 'camera'] : 0;
  if (isPilot) return { visibility: range, gloom };

  const lift = Math.max(0, camera.position.y - LOOKOUT.metres) / LOOKOUT.metresPerDoubling;
  const visibility = Math.max(range, Math.min(range * (1 + lift), LOOKOUT.maxVisibility));
  return { visibility, gloom };
}

export function radiansPerPixelOf({
  camera,
  heightPixels,
}: Pick<Viewpoint, 'camera' | 'heightPixels'>): number {
  return (2 * Math.tan((camera.fov * DEGREE) / 2)) / heightPixels;
}

/** The result is not to be kept. */
export function frustumOf({ camera }: Pick<Viewpoint, 'camera'>): Frustum {
  projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  return frustum.setFromProjectionMatrix(projection);
}
