// How each side's score grew, and when the lead changed hands. A pilot with no team is a side of one.
import { itemAt } from '@podbay/formats';
import type { Seat } from '../mission/mission';
import { toTicks } from '../time';
import type { Award } from './awards';

export interface Runner {
  name: string;
  color: string;
  seats: number[];
  /** Its score from each tick on. It starts from nothing. */
  steps: { tick: number; score: number }[];
}

export interface LeadChange {
  tick: number;
  runner: Runner;
  /** The pilot whose points, won or lost, brought it about. */
  seat: number;
}

export interface ScoreRace {
  runners: Runner[];
  leadChanges: LeadChange[];
}

/** Two who trade hits can trade the lead with each. One held for less than this is passed over. */
const LEAST_LEAD_TICKS = toTicks(2);

export function scoreRaceOf(
  seats: readonly Seat[],
  awards: readonly Pick<Award, 'seat' | 'tick' | 'points'>[],
): ScoreRace {
  const sides = new Map<string | number, Runner>();
  const runnerOf = seats.map(({ index, team, callsign, color, teamColor }) => {
    const look =
      team === null ? { name: callsign, color } : { name: `Team ${team}`, color: teamColor };
    const runner = sides.get(team ?? index) ?? {
      ...look,
      seats: [],
      steps: [{ tick: 0, score: 0 }],
    };
    sides.set(team ?? index, runner);
    runner.seats.push(index);
    return runner;
  });
  const runners = [...sides.values()];

  const leads: LeadChange[] = [];
  for (const { seat, tick, points } of awards) {
    const scorer = itemAt(runnerOf, seat);
    scorer.steps.push({ tick, score: scoreOf(scorer) + points });
    const runner = soleLeaderOf(runners);
    if (runner && runner !== leads.at(-1)?.runner) leads.push({ tick, runner, seat });
  }
  const leadChanges = leads
    .filter(({ tick }, index) => (leads[index + 1]?.tick ?? Infinity) - tick >= LEAST_LEAD_TICKS)
    .filter(({ runner }, index, lasting) => runner !== lasting[index - 1]?.runner);
  return { runners, leadChanges };
}

function scoreOf({ steps }: Runner): number {
  return steps.at(-1)?.score ?? 0;
}

function soleLeaderOf(runners: readonly Runner[]): Runner | null {
  const [first, second] = runners.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  return first && second && scoreOf(first) > Math.max(0, scoreOf(second)) ? first : null;
}
