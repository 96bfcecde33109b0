// What a scenario has its pilots make for: the hill, the beacon, or the next target.
import { groundDistance, type Point } from '../maths';
import type { World } from '../world/world';
import { downedOf } from './targets';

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

/** The nearest one that is standing. */
function nextTarget(world: World, seat: number, tick: number): Objective | null {
  const pose = world.replicant(seat)?.poseAt(world.movingTick(tick));
  const standing = world.mission.targets.filter((_, target) => !downedOf(world, target, tick));
  if (!pose || standing.length === 0) return null;
  const { centre, radius } = standing.reduce((a, b) =>
    groundDistance(pose, b.centre) < groundDistance(pose, a.centre) ? b : a,
  );
  return { kind: 'target', ...centre, radius, holder: null, contested: false };
}
