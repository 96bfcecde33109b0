// When a mission starts: at once, in its turn, when the operator loads it, or at a set time.
import { dayAt, instantOn, type MissionView } from '@podbay/formats';

export type When = 'now' | 'walk-in' | 'queue' | 'later';

export interface Booking {
  when: When;
  /** As a `datetime-local` input holds it: on the venue's clock, to the minute. */
  localTime: string;
}

type Stored = Pick<MissionView, 'startsAt' | 'autoLoad'>;

const MINUTE_MS = 60_000;
const SLOT_MS = 15 * MINUTE_MS;

/** A new mission starts now, and its set time is offered as the next quarter hour. */
export function bookingOf(mission: Stored | undefined, now: Date, timeZone: string): Booking {
  if (mission?.startsAt) return { when: 'later', localTime: localTime(mission.startsAt, timeZone) };
  const nextSlotMs = Math.ceil((now.getTime() + MINUTE_MS) / SLOT_MS) * SLOT_MS;
  const stored = mission?.autoLoad ? 'walk-in' : 'queue';
  return { when: mission ? stored : 'now', localTime: localTime(nextSlotMs, timeZone) };
}

/** A booking that is running late may keep the time that it has. */
export function bookingFault(
  booking: Booking,
  now: Date,
  timeZone: string,
  stored?: Stored,
): string | undefined {
  if (booking.when !== 'later') return undefined;
  if (!/^\d{4}-/.test(booking.localTime)) return 'Give a date and a time.';
  const start = startsAt(booking, timeZone, stored);
  if (!start || start === stored?.startsAt) return undefined;
  if (localTime(start, timeZone) !== booking.localTime) return 'The clocks skip that time.';
  return Date.parse(start) + MINUTE_MS <= now.getTime() ? 'That time has passed.' : undefined;
}

/** An unchanged time keeps its instant, even in the hour that the clocks repeat. */
export function startsAt(booking: Booking, timeZone: string, stored?: Stored): string | null {
  if (booking.when !== 'later') return null;
  if (stored?.startsAt && localTime(stored.startsAt, timeZone) === booking.localTime)
    return stored.startsAt;
  const [day = '', time = ''] = booking.localTime.split('T');
  return instantOn(day, time, timeZone).toISOString();
}

function localTime(instant: string | number, timeZone: string): string {
  const date = new Date(instant);
  return `${dayAt(date, timeZone)}T${date.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' })}`;
}
