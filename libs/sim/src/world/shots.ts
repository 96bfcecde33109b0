// Rounds, missiles and explosions as every host sees them, worked out from a world's recent events.
import { itemAt, SHOT_IDS, type Packet } from '@podbay/formats';
import type { Point } from '../maths';
import type { Weapon } from '../mech/subsystems/subsystem';
import { toTicks } from '../time';
import { reckonFlight, type ShotFlight } from './reckon-flight';
import type { World } from './world';

/** A shooter speaks of each shot this often. One that goes unmentioned for longer is gone. */
export const FLIGHT_HEARTBEAT_TICKS = toTicks(1);
const FORGOTTEN_TICKS = toTicks(1.25);
/** When several explosions come in one tick, they are shown this far apart. */
export const EXPLOSION_STAGGER_TICKS = toTicks(0.1);

export interface Shot {
  seat: number;
  weapon: Weapon;
  /** What has been said of it lately, oldest first. It passed through each of these. */
  path: readonly ShotFlight[];
  target: number | null;
  /** Where it is, or where it ended. */
  position: Point;
  /** When it ended. Its trail may still hang in the air. */
  endedTick: number | null;
}

export interface Explosion extends Point {
  /** When to show it. */
  tick: number;
  seat: number;
  weapon: Weapon;
  struck: 'ground' | 'mech';
}

/** A withdrawn mech's shots are withdrawn with it. */
export function shotsAt(world: World, tick: number): Shot[] {
  const told = new Map<number, { path: ShotFlight[]; impact: Packet<'impact'> | null }>();
  for (const event of world.events) {
    if (event.kind !== 'flight' && event.kind !== 'impact') continue;
    const key = event.seat * SHOT_IDS + event.shot;
    let story = told.get(key);
    if (!story) told.set(key, (story = { path: [], impact: null }));
    if (event.kind === 'flight') story.path.push(event);
    else story.impact = event;
  }

  const shots: Shot[] = [];
  for (const { path, impact } of told.values()) {
    const last = path.at(-1);
    if (!last || world.latest('removal', last.seat)) continue;
    if (world.latest('standing', last.seat)?.status === 'withdrawn') continue;
    const forgottenTick = last.tick + FORGOTTEN_TICKS;
    const endedTick = impact?.tick ?? (tick > forgottenTick ? forgottenTick : null);
    const { x, y, z } = impact ?? reckonFlight(last, world.movingTick(endedTick ?? tick));
    const { seat, target } = last;
    const weapon = weaponOf(world, last);
    shots.push({ seat, weapon, path, target, position: { x, y, z }, endedTick });
  }
  return shots;
}

export function explosionsOf(world: World): Explosion[] {
  const counts = new Map<number, number>();
  const explosions: Explosion[] = [];
  for (const event of world.events) {
    if (event.kind !== 'fire' && event.kind !== 'impact') continue;
    const { tick, seat, x, y, z, struck } = event;
    if (struck !== 'ground' && struck !== 'mech') continue;
    const key = tick * world.mission.seats.length + seat;
    const earlier = counts.get(key) ?? 0;
    counts.set(key, earlier + 1);
    const shownTick = tick + earlier * EXPLOSION_STAGGER_TICKS;
    explosions.push({ tick: shownTick, seat, x, y, z, struck, weapon: weaponOf(world, event) });
  }
  return explosions;
}

function weaponOf({ mission }: World, { seat, weapon }: { seat: number; weapon: number }): Weapon {
  return itemAt(itemAt(mission.seats, seat).blueprint.weapons, weapon);
}
