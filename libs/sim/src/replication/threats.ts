// What a mech's warning receiver picks up: locks on it, and the missiles that are following it.
import type { Moment } from '../mech/chassis';
import { shotsAt } from '../world/shots';
import type { World } from '../world/world';

export function threatsTo(seat: number, world: World, tick: number): ReturnType<Moment['threats']> {
  const isLocked = world
    .mechsAt(tick)
    .some((other) => world.latest('signals', other.seat.index)?.lock === seat);
  const isHunted = world.events.some((event) => event.kind === 'flight' && event.target === seat);
  const shots = isHunted ? shotsAt(world, tick) : [];
  const missiles = shots.filter(({ target, endedTick }) => target === seat && endedTick === null);
  return { isLocked, missiles: missiles.map(({ position }) => position) };
}
