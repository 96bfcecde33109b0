// Training targets: solids that a shot downs for a while.
import type { GameMap, Packet } from '@podbay/formats';
import { shapeOf, type Shape } from '../ground/shape';
import { add, scaled, type Point } from '../maths';
import type { World } from '../world/world';

type TargetSolid = GameMap['targets'][number];

/** It is solid even while it is down, so its `skin` is always drawn. Its `object` is its face. */
export type Target = TargetSolid & { centre: Point; halfWidth: number; bounds: Shape };

/** A shot ends on a target's very surface, and packets round that to the centimetre. */
const SURFACE_METRES = 0.05;

export function targetOf(solid: TargetSolid): Target {
  const bounds = shapeOf(solid);
  const centre = scaled(add(bounds.box.min, bounds.box.max), 0.5);
  return {
    ...solid,
    bounds,
    centre,
    halfWidth: 'radius' in solid ? solid.radius : solid.width / 2,
  };
}

/** Who downed a target and when, or undefined while it stands. */
export function downedOf(world: World, target: number, tick: number): Packet<'downed'> | undefined {
  const downed = world.latest('downed', target);
  return downed && tick < downed.raiseTick ? downed : undefined;
}

/** The number of the standing target that a point is on, if any. */
export function standingTargetAt(world: World, point: Point, tick: number): number | null {
  const target = world.mission.targets.findIndex(({ bounds }) => {
    const { gap, top } = bounds.nearest(point);
    return Math.max(gap, point.y - top, bounds.box.min.y - point.y) <= SURFACE_METRES;
  });
  return target < 0 || downedOf(world, target, tick) ? null : target;
}
