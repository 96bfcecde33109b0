// The line that a mech's weapons fire along.
import { DEGREE, rayToward, wrapAngle, bearing, type Ray } from '../maths';
import type { Chassis, Moment } from './chassis';
import { boresightOf, centreOf, viewOf } from './sight';

/** Aim assist takes a mech in sight that is this near the reticle. Up and down it forgives more. */
const ASSIST_YAW = 3.5 * DEGREE;
const ASSIST_PITCH = 8 * DEGREE;

export function aimOf({ blueprint, body, handling, contacts }: Chassis, { others }: Moment): Ray {
  const view = viewOf(blueprint, body);
  let best = { ray: boresightOf(view), offset: ASSIST_YAW };
  if (!handling.aimAssist) return best.ray;

  for (const other of others) {
    const offset = Math.abs(wrapAngle(bearing(view.eye, other.pose) - view.yaw));
    const isSeen = contacts.some(({ seat, inSight }) => inSight && seat === other.seat.index);
    if (offset >= best.offset || !isSeen) continue;
    const ray = rayToward(view.eye, centreOf(other));
    if (Math.abs(Math.asin(ray.direction.y) - view.pitch) < ASSIST_PITCH) best = { ray, offset };
  }
  return best.ray;
}
