// A camera operator who keeps the ship on one pilot, or leaves it to the director.
import { followShot } from '../director/by-hand';
import { filmShot, type Take } from '../director/film';
import { SHIP_ELEVATION } from '../director/ship';
import { toTicks } from '../time';
import type { World } from '../world/world';

/** How long it stays on the wreck of a pilot who is not coming back. */
const FAREWELL_TICKS = toTicks(4);

export class Follower {
  /** Null leaves it to the director, who also has it while this pilot is not on the field. */
  seat: number | null = null;
  elevation = SHIP_ELEVATION.usual;
  private last: { take: Take; elevation: number } | null = null;

  take(world: World, tick: number, directed: Take | null): Take | null {
    const { seat, elevation, last } = this;
    const shot = seat !== null && canFollow(world, seat, tick) && followShot(world, seat, tick);
    this.last = null;
    if (!shot) return directed;
    // While time stands still the ship cannot glide, so it is put straight at a new height.
    const isLifted = last?.take.tick === tick && last.elevation !== elevation;
    const take = filmShot(world, shot, tick, elevation, isLifted ? null : last?.take);
    this.last = { take, elevation };
    return take;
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
