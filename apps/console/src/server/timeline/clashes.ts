// Why two missions cannot have the same time, in the operator's words.
import { inBoth, nameOf, type Named } from '../missions/cast';
import type { PlannedFlight } from './plan';

/** A mission that is not stored yet has no id. */
export type Booked = Pick<PlannedFlight, 'pods' | 'pilots' | 'bookedMs' | 'lengthMs'> & {
  id?: number;
};

const MAX_NAMED = 3;

/** The turnaround is left out of it: bookings that are only too close run late, and show it. */
export function bookingClash(
  wanted: Booked,
  others: PlannedFlight[],
  timeZone: string,
): string | null {
  const fromMs = wanted.bookedMs;
  if (fromMs === null) return null;
  for (const other of others) {
    const { id, bookedMs, lengthMs } = other;
    if (id === wanted.id || bookedMs === null) continue;
    if (bookedMs >= fromMs + wanted.lengthMs || bookedMs + lengthMs <= fromMs) continue;
    const pods = inBoth(wanted.pods, other.pods);
    const shared = pods.length > 0 ? pods : inBoth(wanted.pilots, other.pilots);
    if (shared.length === 0) continue;
    const span = `from ${clockAt(bookedMs, timeZone)} to ${clockAt(bookedMs + lengthMs, timeZone)}`;
    return `${subjectOf(shared)} booked for ${nameOf(other)} ${span}. Choose another time.`;
  }
  return null;
}

/** "Pod 1 is", "Max and Rook are", or "Pod 1, Pod 2, Pod 3 and 5 more are". */
export function subjectOf(things: Named[]): string {
  const names = things.slice(0, MAX_NAMED).map(({ name }) => name);
  if (things.length > MAX_NAMED) names.push(`${things.length - MAX_NAMED} more`);
  return `${new Intl.ListFormat('en-GB').format(names)} ${things.length === 1 ? 'is' : 'are'}`;
}

export function clockAt(instantMs: number, timeZone: string): string {
  return new Date(instantMs).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
}
