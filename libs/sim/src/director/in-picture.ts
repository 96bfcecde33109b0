// Whether a mech can be made out in a camera's picture.
import { distance, rayToward, subtract, turned, type Point } from '../maths';
import { centreOf, trace } from '../mech/sight';
import type { Ground } from '../ground/ground';
import type { Presence } from '../world/world';
import type { CameraView } from './ship';

const ASPECT = 16 / 9;
const MIN_SHARE_OF_HEIGHT = 0.1;

/** Inside the view from head to foot, large enough, and with no solid or mech before its torso. */
export function isInPicture(
  view: CameraView,
  mech: Pick<Presence, 'seat' | 'pose'>,
  ground: Ground,
  mechs: readonly Presence[],
): boolean {
  const { pose, seat } = mech;
  const foot = heightInFrame(view, pose);
  const head = heightInFrame(view, { ...pose, y: pose.y + seat.blueprint.body.height });
  if (foot === null || head === null || head - foot < MIN_SHARE_OF_HEIGHT) return false;

  const centre = centreOf(mech);
  const range = distance(view.eye, centre);
  const others = mechs.filter((other) => other.seat.index !== seat.index);
  return trace(rayToward(view.eye, centre), range, { ground, others }).distance >= range;
}

/** From -0.5 at the bottom edge to 0.5 at the top, or null outside the frame. */
function heightInFrame({ eye, yaw, pitch, fieldOfView }: CameraView, point: Point): number | null {
  const { x, y, z } = turned(subtract(point, eye), -yaw);
  const depth = y * Math.sin(pitch) - z * Math.cos(pitch);
  const up = y * Math.cos(pitch) + z * Math.sin(pitch);
  const frameMetres = 2 * depth * Math.tan(fieldOfView / 2);
  const isInside = Math.abs(up) < frameMetres / 2 && Math.abs(x) < (ASPECT * frameMetres) / 2;
  return isInside ? up / frameMetres : null;
}
