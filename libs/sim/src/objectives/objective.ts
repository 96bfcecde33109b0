// What a scenario has its pilots make for: the hill, the beacon, or the next target.
import { itemAt } from '@podbay/formats';
import { bearing, groundDistance, rayToward, wrapAngle, type Point } from '../maths';
import { viewOf } from '../mech/sight';
import type { World } from '../world/world';
import { downedOf, type Target } from './targets';

export interface Objective extends Point {
  kind: 'hill' | 'beacon' | 'target';
  radius: number;
  /** The seat that holds the hill, or carries the beacon. */
  holder: number | null;
  contested: boolean;
}

/** A hill or a beacon is given by its foot. Targets are a pilot's own affair, and need a `seat`. */
export function objectiveOf(world: World, seat: number | null, tick: number): Objective | null {
  const { scenario, site } = world.mission;
  const kind = scenario.goal?.kind;
  if (kind === 'target') return seat === null ? null : nextTarget(world, seat, tick);
  if (!kind || !site) return null;

  const hold = world.latest('hold');
  const holder = hold?.holder ?? null;
  const carrier = kind === 'beacon' && holder !== null ? world.replicant(holder) : undefined;
  const { x, y, z } = carrier?.poseAt(world.movingTick(tick)) ?? hold ?? site;
  return { kind, x, y, z, radius: site.radius, holder, contested: hold?.contested ?? false };
}

/** The standing target that takes least walking and turning, of those in view if any are. */
function nextTarget(world: World, seat: number, tick: number): Objective | null {
  const { targets, seats, ground } = world.mission;
  const pose = world.replicant(seat)?.poseAt(world.movingTick(tick));
  if (!pose) return null;
  const { eye } = viewOf(itemAt(seats, seat).blueprint, pose);
  const effort = ({ centre }: Target): number =>
    groundDistance(pose, centre) * (1 + Math.abs(wrapAngle(bearing(pose, centre) - pose.heading)));
  const isInView = ({ centre, bounds }: Target): boolean => {
    const ray = rayToward(eye, centre);
    const range = bounds.cast(ray);
    return ground.cast(ray, range) >= range;
  };

  const standing = targets
    .filter((_, target) => !downedOf(world, target, tick))
    .sort((a, b) => effort(a) - effort(b));
  const next = standing.find(isInView) ?? standing[0];
  if (!next) return null;
  return { kind: 'target', ...next.centre, radius: next.halfWidth, holder: null, contested: false };
}
