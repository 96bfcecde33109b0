// What a mech's warning receiver picks up: locks on it, and the missiles that are following it.
import type { Point } from '../maths';
import type { Moment } from '../mech/chassis';
import { shotsAt } from '../world/shots';
import type { Presence, World } from '../world/world';

type Threats = ReturnType<Moment['threats']>;

const NO_THREATS: Threats = { isLocked: false, missiles: [] };
/** Every master asks in the same tick. A world's list of mechs is new whenever anything else is. */
const surveys = new WeakMap<readonly Presence[], Map<number, Threats>>();

export function threatsTo(seat: number, world: World, tick: number): Threats {
  const mechs = world.mechsAt(tick);
  const threats = surveys.get(mechs) ?? survey(world, tick);
  surveys.set(mechs, threats);
  return threats.get(seat) ?? NO_THREATS;
}

/** By the seat that is threatened. */
function survey(world: World, tick: number): Map<number, Threats> {
  const threats = new Map<number, { isLocked: boolean; missiles: Point[] }>();
  for (const { seat } of world.mechsAt(tick)) {
    const lock = world.latest('signals', seat.index)?.lock ?? null;
    if (lock !== null) threats.set(lock, { isLocked: true, missiles: [] });
  }
  if (world.eventsOf('flight').every(({ target }) => target === null)) return threats;
  for (const { target, position } of shotsAt(world, tick, 0)) {
    if (target === null) continue;
    const hunted = threats.get(target);
    if (hunted) hunted.missiles.push(position);
    else threats.set(target, { isLocked: false, missiles: [position] });
  }
  return threats;
}
