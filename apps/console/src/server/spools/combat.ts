// What careers need from a mission's tally. It is stored with the scores, since spools are pruned.
import type { Tally } from '@podbay/sim';

export interface Combat {
  shots: number;
  hits: number;
  /** By the victim's position in the table as flown. */
  killsOf: number[];
}

/** `seats` is in the order of that table, and so is the answer. */
export function combatOf(tally: Tally, seats: readonly number[]): Combat[] {
  const kills = tally.incidents.filter((incident) => incident.kind === 'kill');
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  return seats.map((seat) => ({
    shots: sum(tally.of(seat).shots),
    hits: sum(tally.of(seat).hits),
    killsOf: seats.map(
      (victim) => kills.filter((kill) => kill.killer === seat && kill.seat === victim).length,
    ),
  }));
}
