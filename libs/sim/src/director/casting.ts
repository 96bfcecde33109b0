// Who is on camera between kills: those who are owed airtime, and those who are in a fight.
import { toSeconds, toTicks } from '../time';
import type { Presence } from '../world/world';
import type { Forecast } from './forecast';
import { foeOf, perilOf } from './peril';

/** A human is due this many times a bot's airtime: someone in the lobby came to watch them. */
const HUMAN_WEIGHT = 1.5;
/** Everyone starts as if they had had this much, so that humans come first from the launch. */
const FIRST_TURN_TICKS = toTicks(15);
/** Under this much of an even share, a pilot goes before everyone who is not. */
const STARVED_SHARE = 0.7;
/** What makes a pilot worth a shot, in seconds of airtime owed. A death brings a shot of its own. */
const APPEAL_SECONDS = { fighting: 4, peril: 120, again: -6, deathToCome: -3 };

/** The ticks that each seat has been on camera. */
export type Airtime = readonly number[];

function isStarved(airtime: Airtime, seat: number): boolean {
  return (airtime[seat] ?? 0) < (STARVED_SHARE * sum(airtime)) / airtime.length;
}

/** `isGuessing` when it cannot see kills coming, and must go by who is in peril. */
export function castOf(
  forecast: Forecast,
  tick: number,
  mechs: readonly Presence[],
  { airtime, onCamera, isGuessing }: { airtime: Airtime; onCamera?: number; isGuessing: boolean },
): Presence | undefined {
  const appealOf = (mech: Presence): number => {
    const { index, bot } = mech.seat;
    const peril = isGuessing ? perilOf(forecast, index) : 0;
    const deaths = forecast.kills.filter((kill) => kill.victim === index && kill.tick > tick);
    return (
      deaths.length * APPEAL_SECONDS.deathToCome +
      (foeOf(forecast.mission, mech, mechs) === null ? 0 : APPEAL_SECONDS.fighting) +
      (index === onCamera ? APPEAL_SECONDS.again : 0) +
      peril ** 2 * APPEAL_SECONDS.peril -
      toSeconds((airtime[index] ?? 0) + FIRST_TURN_TICKS) / (bot ? 1 : HUMAN_WEIGHT)
    );
  };
  const starved = mechs.filter(({ seat }) => isStarved(airtime, seat.index));
  return (starved.length > 0 ? starved : mechs)
    .map((mech) => ({ mech, appeal: appealOf(mech) }))
    .toSorted((a, b) => b.appeal - a.appeal)[0]?.mech;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
