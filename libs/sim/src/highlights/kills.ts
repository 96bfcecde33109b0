// A mission's kills as highlights, each weighed by what led up to it.
import { itemAt } from '@podbay/formats';
import { areAllies } from '../mission/teams';
import type { Kill } from '../playback/sheets/tally';
import { toTicks } from '../time';
import type { Feat } from './feats';
import { callsignOf, type FlightLog } from './flight-log';

export type Credited = Kill & { killer: number };

const KILL_WEIGHT = 10;
const DOUBLE_TICKS = toTicks(8);
const STREAK_KILLS = 3;
const GIANT_TONS = 15;

/** An accident, or an ally's mistake, is to nobody's credit. */
export function creditedKillsOf({ tally, mission }: FlightLog): Credited[] {
  return tally.incidents.filter(
    (kill): kill is Credited =>
      kill.kind === 'kill' && kill.killer !== null && !areAllies(mission, kill.killer, kill.seat),
  );
}

export function killsOf(log: FlightLog): Feat[] {
  const deaths = log.tally.incidents.filter((incident) => incident.kind === 'kill');
  const kills = creditedKillsOf(log);
  return kills.map((kill, index) => {
    const { tick, killer: seat, seat: victim } = kill;
    const lastDeath = deaths.findLast((death) => death.seat === seat && death.tick < tick);
    const [accolade, bonus] = accoladeOf(log, kill, kills.slice(0, index), lastDeath);
    const words = `${callsignOf(log, seat)} ${deedOf(kill, callsignOf(log, victim))}`;
    return { kind: 'kill', weight: KILL_WEIGHT + bonus, tick, seat, victim, words, accolade };
  });
}

function deedOf({ cause }: Kill, victim: string): string {
  if (cause === 'ejected') return `forces ${victim} to eject`;
  return `${cause === 'fell' ? 'topples' : 'destroys'} ${victim}`;
}

/** The best thing that can be said of a kill, and the weight which that adds. */
function accoladeOf(
  { mission }: FlightLog,
  { tick, killer, seat: victim }: Credited,
  earlier: readonly Credited[],
  lastDeath: Kill | undefined,
): [string | null, number] {
  const streak = earlier.filter(
    (kill) => kill.killer === killer && kill.tick > (lastDeath?.tick ?? -Infinity),
  );
  const tonsOf = (seat: number): number => itemAt(mission.seats, seat).blueprint.tons;
  if (tick - (streak.at(-1)?.tick ?? -Infinity) < DOUBLE_TICKS) return ['Double kill', 4];
  if (streak.length + 1 >= STREAK_KILLS) return [`${streak.length + 1} in a row`, 3];
  if (earlier.length === 0) return ['First blood', 2];
  if (tonsOf(victim) - tonsOf(killer) >= GIANT_TONS) return ['Giant killer', 2];
  const isRevenge = lastDeath?.killer === victim && streak.every((kill) => kill.seat !== victim);
  return isRevenge ? ['Revenge', 1] : [null, 0];
}
