// The shots that an operator picks, in place of a director's.
import type { TracksideCamera } from '@podbay/formats';
import type { World } from '../world/world';
import { focusOf } from './classic';
import type { ClassicShot, TracksideShot } from './director';

/** The camera ship stays with this pilot from mech to mech. Null until they have dropped. */
export function followShot(world: World, seat: number, tick: number): ClassicShot | null {
  if (!world.replicant(seat)) return null;
  const focus = focusOf(world, seat);
  const direction = { goal: seat, fromTick: tick, untilTick: Infinity, focus };
  return { kind: 'classic', subject: seat, fromTick: tick, direction };
}

/** A fixed camera on this pilot's latest mech, seen or not. Null until they have dropped. */
export function tracksideShot(
  world: World,
  camera: TracksideCamera,
  seat: number,
  tick: number,
): TracksideShot | null {
  const life = world.latest('drop', seat)?.life;
  if (life === undefined) return null;
  return { kind: 'trackside', subject: seat, life, fromTick: tick, camera };
}
