// When a mission starts: at once, when the operator loads it, or at a set time.
import type { MissionView } from '@podbay/formats';

export type When = 'now' | 'queue' | 'later';

export interface Booking {
  when: When;
  /** As a `datetime-local` input holds it: in the operator's time zone, to the minute. */
  localTime: string;
}

const MINUTE_MS = 60_000;
const SLOT_MS = 15 * MINUTE_MS;

/** A new mission starts now, and its set time is offered as the next quarter hour. */
export function bookingOf(mission: Pick<MissionView, 'startsAt'> | undefined, now: Date): Booking {
  if (mission?.startsAt) return { when: 'later', localTime: localTime(new Date(mission.startsAt)) };
  const nextSlot = new Date(Math.ceil((now.getTime() + MINUTE_MS) / SLOT_MS) * SLOT_MS);
  return { when: mission ? 'queue' : 'now', localTime: localTime(nextSlot) };
}

export function bookingFault(booking: Booking, now: Date): string | undefined {
  if (booking.when !== 'later') return undefined;
  const startMs = new Date(booking.localTime).getTime();
  if (Number.isNaN(startMs)) return 'Give a date and a time.';
  return startMs + MINUTE_MS <= now.getTime() ? 'That time has passed.' : undefined;
}

export function startsAt(booking: Booking): string | null {
  return booking.when === 'later' ? new Date(booking.localTime).toISOString() : null;
}

function localTime(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, 'yyyy-mm-ddThh:mm'.length);
}
