// Rounds, missiles and explosions as every host sees them, worked out from a world's recent events.
import { itemAt, MAX_PILOTS, SHOT_IDS, type Packet } from '@podbay/formats';
import type { Point } from '../maths';
import type { Weapon } from '../mech/subsystems/subsystem';
import { toTicks } from '../time';
import { folded } from './fold';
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
  /** What has been said of it lately, oldest first. It passed through each of these. It may grow later. */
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

/** All that has been said lately of one shot. */
interface Story {
  path: ShotFlight[];
  impact: Packet<'impact'> | null;
}

const storiesOf = folded(
  () => new Map<number, Story>(),
  (told, event) => {
    if (event.kind !== 'flight' && event.kind !== 'impact') return;
    const key = event.seat * SHOT_IDS + event.shot;
    let story = told.get(key);
    if (!story) told.set(key, (story = { path: [], impact: null }));
    if (event.kind === 'flight') story.path.push(event);
    else story.impact = event;
  },
);

const blastsOf = folded(
  () => ({ counts: new Map<number, number>(), explosions: [] as Explosion[] }),
  ({ counts, explosions }, event, world) => {
    if (event.kind !== 'fire' && event.kind !== 'impact') return;
    const { tick, seat, x, y, z, struck } = event;
    if (struck !== 'ground' && struck !== 'mech') return;
    const key = tick * MAX_PILOTS + seat;
    const earlier = counts.get(key) ?? 0;
    counts.set(key, earlier + 1);
    const shownTick = tick + earlier * EXPLOSION_STAGGER_TICKS;
    explosions.push({ tick: shownTick, seat, x, y, z, struck, weapon: weaponOf(world, event) });
  },
);

/** Those in flight, and those that ended less than `lingerTicks` ago. A withdrawn mech's go with it. */
export function shotsAt(world: World, tick: number, lingerTicks = Infinity): Shot[] {
  const shots: Shot[] = [];
  for (const { path, impact } of storiesOf(world).values()) {
    const last = path.at(-1);
    if (!last) continue;
    const forgottenTick = last.tick + FORGOTTEN_TICKS;
    const endedTick = impact?.tick ?? (tick > forgottenTick ? forgottenTick : null);
    if (endedTick !== null && Math.max(0, tick - endedTick) >= lingerTicks) continue;
    const { seat, target } = last;
    if (world.latest('removal', seat)) continue;
    if (world.latest('standing', seat)?.status === 'withdrawn') continue;
    const { x, y, z } = impact ?? reckonFlight(last, world.movingTick(endedTick ?? tick));
    const weapon = weaponOf(world, last);
    shots.push({ seat, weapon, path, target, position: { x, y, z }, endedTick });
  }
  return shots;
}

/** The list is shared, and may grow later. */
export function explosionsOf(world: World): readonly Explosion[] {
  return blastsOf(world).explosions;
}

function weaponOf({ mission }: World, { seat, weapon }: { seat: number; weapon: number }): Weapon {
  return itemAt(itemAt(mission.seats, seat).blueprint.weapons, weapon);
}
