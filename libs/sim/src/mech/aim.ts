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
    const ray = rayToward(view.eye, leadOf(view.eye, contact, contact.centreHeight, shotSpeed));
    if (Math.abs(Math.asin(ray.direction.y) - view.pitch) < ASSIST_PITCH) best = { ray, offset };
  }
  return best.ray;
}

/** Where a point `height` above a target will be when a shot reaches it, if it keeps its course. */
export function leadOf(
  from: Point,
  target: Point & { heading: number; speed: number },
  height: number,
  shotSpeed: number,
): Point {
  const after = (seconds: number): Point => {
    const { x, z } = ahead(target, target.heading, target.speed * seconds);
    return { x, y: target.y + height, z };
  };
  return after(distance(from, after(distance(from, target) / shotSpeed)) / shotSpeed);
}
