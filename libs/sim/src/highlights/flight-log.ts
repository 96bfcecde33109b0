// The facts of a whole mission, from which its highlights and its awards are drawn.
import { itemAt } from '@podbay/formats';
import type { Mission } from '../mission/mission';
import type { Tally } from '../playback/sheets/tally';

/** A volley that struck an enemy. */
export interface Blow {
  tick: number;
  attacker: number;
  victim: number;
  amount: number;
}

/** An unbroken spell of one pilot's: in play, or holding the objective. */
export interface Stint {
  seat: number;
  fromTick: number;
  untilTick: number;
}

export interface FlightLog {
  mission: Mission;
  endTick: number;
  /** The same count that the score sheets are made from. */
  tally: Tally;
  blows: readonly Blow[];
  /** In play. One ends with a death, a removal, or a pod that falls silent. */
  stints: readonly Stint[];
  /** The ground that each seat covered. It has a gap for one that never moved. */
  metres: readonly number[];
}

export function callsignOf({ mission }: FlightLog, seat: number): string {
  return itemAt(mission.seats, seat).callsign;
}

export function ticksOf({ fromTick, untilTick }: Omit<Stint, 'seat'>): number {
  return untilTick - fromTick;
}

export function longestStintOf({ stints }: FlightLog, seat: number): Stint | undefined {
  return stints.filter((stint) => stint.seat === seat).sort((a, b) => ticksOf(b) - ticksOf(a))[0];
}

/** Of the hill or the beacon. */
export function holdsIn({ tally, endTick }: FlightLog): Stint[] {
  const holds = tally.incidents.filter((incident) => incident.kind === 'hold');
  return holds.flatMap(({ tick: fromTick, holder: seat }, index) =>
    seat === null ? [] : { seat, fromTick, untilTick: holds[index + 1]?.tick ?? endTick },
  );
}
