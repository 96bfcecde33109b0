// The hits that a pilot has just given and taken, from the world's recent events.
import { toTicks, type World } from '@podbay/sim';

export const GIVEN_TICKS = toTicks(0.7);
/** As long as the world remembers a hit. */
export const TAKEN_TICKS = toTicks(2);

export interface Blows {
  /** The age in ticks of the latest hit that a victim has confirmed. A training target has no seat. */
  given: { victim: number | null; ageTicks: number } | null;
  /** The age of each attacker's latest hit. A wall, or the mech's own ammunition, is `null`. */
  taken: Map<number | null, number>;
}

export function blowsOf(world: World, seat: number, tick: number): Blows {
  const blows: Blows = { given: null, taken: new Map() };
  const give = (victim: number | null, ageTicks: number): void => {
    if (ageTicks < (blows.given?.ageTicks ?? GIVEN_TICKS)) blows.given = { victim, ageTicks };
  };

  for (const event of world.eventsOf('damage')) {
    const ageTicks = Math.max(0, tick - event.tick);
    if (event.seat !== seat) {
      if (event.attacker === seat) give(event.seat, ageTicks);
    } else if (ageTicks < TAKEN_TICKS) {
      blows.taken.set(event.attacker === seat ? null : event.attacker, ageTicks);
    }
  }
  for (const target of world.mission.targets.keys()) {
    const downed = world.latest('downed', target);
    if (downed?.seat === seat) give(null, Math.max(0, tick - downed.tick));
  }
  return blows;
}
