// A camera operator who keeps the ship on one pilot, or leaves it to the director.
import { followShot } from '../director/by-hand';
import { Cinematographer } from '../director/cinematographer';
import type { Take } from '../director/film';
import { SHIP_ELEVATION } from '../director/ship';
import { toTicks } from '../time';
import type { World } from '../world/world';

/** How long it stays on the wreck of a pilot who is not coming back. */
const FAREWELL_TICKS = toTicks(4);

export class Follower {
  /** Null leaves it to the director, who also has it while this pilot is not on the field. */
  seat: number | null = null;
  elevation = SHIP_ELEVATION.usual;
  private readonly cinematographer = new Cinematographer();

  take(world: World, tick: number, directed: Take | null): Take | null {
    const { seat, elevation } = this;
    const isFollowed = seat !== null && canFollow(world, seat, tick);
    const shot = isFollowed ? followShot(world, seat, tick) : null;
    return this.cinematographer.film(world, shot, tick, elevation) ?? directed;
  }
}

export function canFollow(world: World, seat: number, tick: number): boolean {
  const standing = world.latest('standing', seat);
  if (!standing || standing.life === 0) return false;
  if (standing.status === 'active' || standing.status === 'dead') return true;
  return world
    .eventsOf('kill')
    .some((kill) => kill.seat === seat && tick - kill.tick < FAREWELL_TICKS);
}
