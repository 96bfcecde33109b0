// The classic director: it follows the leader, and looks at the ranking again every ten seconds.
// It remembers nothing, so the live cam, a replay and a seek all follow the same pilot.
import { itemAt } from '@podbay/formats';
import type { Point } from '../maths';
import { toTicks } from '../time';
import { rank, standingsOf, type Placing } from '../world/scores';
import type { World } from '../world/world';
import type { ClassicShot, Director } from './director';

/** What a director tells the camera ship. */
export interface Direction {
  /** The seat whose mech it tracks. */
  goal: number;
  /** Its time on camera. When that is up, the ship asks for a new goal. */
  fromTick: number;
  untilTick: number;
  /** Where to aim, in the goal's own frame. */
  focus: Point;
}

/** The world keeps score events for longer than this, which `rankingBefore` relies on. */
const SHOT_TICKS = toTicks(10);
/** Aiming a little ahead of a mech leaves it room in the frame to walk into. */
const FOCUS_LEAD_METRES = 2;

/** Null until the launch, when there is nobody to follow. */
export function classicDirection(world: World, tick: number): Direction | null {
  // A shot clock that runs out as the mission ends starts no new shot.
  const lastTick = Math.max(0, (world.schedule?.endTick ?? 0) - 1);
  const fromTick = Math.floor(Math.min(tick, lastTick) / SHOT_TICKS) * SHOT_TICKS;
  const [leader] = rankingBefore(world, fromTick);
  if (!leader) return null;

  const focus = focusOf(world, leader.seat);
  return { goal: leader.seat, fromTick, untilTick: fromTick + SHOT_TICKS, focus };
}

export function focusOf({ mission }: World, seat: number): Point {
  return { x: 0, y: itemAt(mission.seats, seat).blueprint.centreHeight, z: -FOCUS_LEAD_METRES };
}

/** The same as a `Director`. It has no use for what is still to come. */
export function classicDirector(): Director {
  let shot: ClassicShot | null = null;
  return {
    replays: [],
    hear: () => undefined,
    hearTime: () => undefined,
    hearEnd: () => undefined,
    seatLatecomers: () => undefined,
    shotAt(world, tick) {
      const direction = classicDirection(world, tick);
      if (!direction) return null;
      const { goal: subject, fromTick } = direction;
      if (shot?.subject !== subject) shot = { kind: 'classic', subject, fromTick, direction };
      return shot;
    },
  };
}

/** The standings with every ruling since `tick` taken back. */
function rankingBefore(world: World, tick: number): Placing[] {
  const tallies = standingsOf(world).map((standing) => ({ ...standing }));
  for (const { tick: ruled, seat, points } of world.eventsOf('score')) {
    if (ruled >= tick) itemAt(tallies, seat).score -= points;
  }
  for (const { tick: ruled, seat, killer } of world.eventsOf('kill')) {
    if (ruled < tick) continue;
    itemAt(tallies, seat).deaths--;
    if (killer !== null) itemAt(tallies, killer).kills--;
  }
  return rank(tallies);
}
