// What an honour can be for, and how much of each a pilot has to show.
import { itemAt } from '@podbay/formats';
import { holdsIn, longestStintOf, ticksOf, type FlightLog } from '../highlights/flight-log';
import { creditedKillsOf, type Credited } from '../highlights/kills';
import { countOf, spanOf } from '../playback/sheets/wording';
import { toSeconds } from '../time';

export interface Merit {
  /** It claims nothing about anyone else, since a runner-up may have it. */
  title: string;
  /** Less than this earns nothing. */
  least: number;
  measure(log: FlightLog, seat: number): number;
  cite(amount: number): string;
}

/** With fewer shots, accuracy is luck. */
const TELLING_SHOTS = 10;

const sum = (amounts: readonly number[]): number => amounts.reduce((a, b) => a + b, 0);
const points = (amount: number): string => Math.round(amount).toLocaleString('en-GB');

/** The proudest first. */
export const MERITS: readonly Merit[] = [
  {
    title: 'Ace',
    least: 1,
    measure: (log, seat) => killsBy(log, seat).length,
    cite: (kills) => countOf(kills, 'kill'),
  },
  {
    title: 'Keeper',
    least: 5,
    measure: (log, seat) =>
      toSeconds(sum(holdsIn(log).flatMap((hold) => (hold.seat === seat ? ticksOf(hold) : [])))),
    cite: (seconds) => `Held the objective ${spanOf(seconds)}`,
  },
  {
    title: 'Target hunter',
    least: 1,
    measure: (log, seat) => timesOf(log, 'downed', seat),
    cite: (targets) => `${countOf(targets, 'target')} down`,
  },
  {
    title: 'Heavy hitter',
    least: 1,
    measure: ({ tally }, seat) => tally.of(seat).standing?.damageDealt ?? 0,
    cite: (damage) => `${points(damage)} damage dealt`,
  },
  {
    title: 'Sharpshooter',
    least: 0.25,
    measure({ tally }, seat) {
      const { shots, hits } = tally.of(seat);
      return sum(shots) < TELLING_SHOTS ? 0 : sum(hits) / sum(shots);
    },
    cite: (share) => `${Math.round(100 * share)}% of shots on target`,
  },
  {
    title: 'First blood',
    least: 1,
    measure: (log, seat) => Number(creditedKillsOf(log)[0]?.killer === seat),
    cite: () => 'The mission’s first kill',
  },
  {
    title: 'Rampage',
    least: 2,
    measure(log, seat) {
      const kills = killsBy(log, seat);
      const runs = log.stints
        .filter((stint) => stint.seat === seat)
        .map((life) => kills.filter(({ tick }) => tick >= life.fromTick && tick <= life.untilTick));
      return Math.max(0, ...runs.map(({ length }) => length));
    },
    cite: (kills) => `${kills} kills in one life`,
  },
  {
    title: 'Giant killer',
    least: 10,
    measure(log, seat) {
      const tonsOf = (each: number): number => itemAt(log.mission.seats, each).blueprint.tons;
      return Math.max(0, ...killsBy(log, seat).map((kill) => tonsOf(kill.seat) - tonsOf(seat)));
    },
    cite: (tons) => `Felled a mech ${points(tons)} tons heavier`,
  },
  {
    title: 'Sledgehammer',
    least: 10,
    measure: ({ blows }, seat) =>
      blows.reduce((most, blow) => Math.max(most, blow.attacker === seat ? blow.amount : 0), 0),
    cite: (damage) => `${points(damage)} damage in one volley`,
  },
  {
    title: 'Survivor',
    least: 30,
    measure(log, seat) {
      const stint = longestStintOf(log, seat);
      return stint ? toSeconds(ticksOf(stint)) : 0;
    },
    cite: (seconds) => `${spanOf(seconds)} in one life`,
  },
  {
    title: 'Last word',
    least: 1,
    measure(log, seat) {
      const kills = creditedKillsOf(log);
      return Number(kills.length > 1 && log.tally.final && kills.at(-1)?.killer === seat);
    },
    cite: () => 'The mission’s last kill',
  },
  {
    title: 'Nemesis',
    least: 2,
    measure(log, seat) {
      const victims = killsBy(log, seat).map((kill) => kill.seat);
      return Math.max(0, ...victims.map((one) => victims.filter((each) => each === one).length));
    },
    cite: (kills) => `Beat one rival ${kills} times`,
  },
  {
    title: 'Troublemaker',
    least: 3,
    measure: ({ blows }, seat) =>
      new Set(blows.flatMap((blow) => (blow.attacker === seat ? blow.victim : []))).size,
    cite: (enemies) => `Hit ${enemies} different enemies`,
  },
  {
    title: 'Trailblazer',
    least: 100,
    measure: ({ metres }, seat) => metres[seat] ?? 0,
    cite: (metres) => `${(metres / 1000).toFixed(1)} km covered`,
  },
  {
    title: 'Iron hide',
    least: 20,
    measure: ({ tally }, seat) => tally.of(seat).standing?.damageTaken ?? 0,
    cite: (damage) => `${points(damage)} damage soaked up`,
  },
  {
    title: 'Trigger happy',
    least: TELLING_SHOTS,
    measure: ({ tally }, seat) => sum(tally.of(seat).shots),
    cite: (shots) => `${countOf(shots, 'shot')} fired`,
  },
  {
    title: 'Never say die',
    least: 2,
    measure: (log, seat) => timesOf(log, 'drop', seat) - 1,
    cite: (returns) => `Came back ${returns} times`,
  },
];

function killsBy(log: FlightLog, seat: number): Credited[] {
  return creditedKillsOf(log).filter(({ killer }) => killer === seat);
}

function timesOf({ tally }: FlightLog, kind: 'downed' | 'drop', seat: number): number {
  return tally.incidents.filter((each) => each.kind === kind && each.seat === seat).length;
}
