// The line that a mech's weapons fire along.
import {
  ahead,
  bearing,
  DEGREE,
  distance,
  rayToward,
  wrapAngle,
  type Point,
  type Ray,
} from '../maths';
import type { Chassis } from './chassis';
import { boresightOf, viewOf } from './sight';

/** Aim assist takes an enemy in sight that is this near the reticle. Up and down it forgives more. */
const ASSIST_YAW = 3.5 * DEGREE;
const ASSIST_PITCH = 8 * DEGREE;

/** Aim assist leads its target for a shot that flies at `shotSpeed`. */
export function aimOf({ blueprint, body, handling, signals }: Chassis, shotSpeed = Infinity): Ray {
  const view = viewOf(blueprint, body);
  let best = { ray: boresightOf(view), offset: ASSIST_YAW };
  if (!handling.aimAssist) return best.ray;

  for (const contact of signals.contacts) {
    const offset = Math.abs(wrapAngle(bearing(view.eye, contact) - view.yaw));
    if (offset >= best.offset || !contact.inSight || contact.isAlly) continue;
    const ray = rayToward(
      view.eye,
      leadOf(view.eye, { ...contact, y: contact.y + contact.centreHeight }, shotSpeed),
    );
    if (Math.abs(Math.asin(ray.direction.y) - view.pitch) < ASSIST_PITCH) best = { ray, offset };
  }
  return best.ray;
}

/** Where a target will be when a shot reaches it, if it keeps its heading and speed. */
export function leadOf(
  from: Point,
  target: Point & { heading: number; speed: number },
  shotSpeed: number,
): Point {
  const after = (seconds: number): Point => ({
    ...ahead(target, target.heading, target.speed * seconds),
    y: target.y,
  });
  return after(distance(from, after(distance(from, target) / shotSpeed)) / shotSpeed);
}
