// The three ways in which a mission comes to be loaded, and how a late one is worded.
import type { MissionView } from '@podbay/formats';
import type { Status } from '../kit/tone';

export const KINDS = {
  booking: { label: 'Booking', tone: 'busy' },
  walkIn: { label: 'Walk-in', tone: 'live' },
  manual: { label: 'Waits for Load', tone: 'idle' },
} satisfies Record<string, Status>;

export function kindOf({ startsAt, autoLoad }: MissionView): Status {
  if (startsAt) return KINDS.booking;
  return autoLoad ? KINDS.walkIn : KINDS.manual;
}

/** A booking loads at its time, so a launch within a few minutes of it is not late. */
const GRACE_MINUTES = 3;

export function lateness(lateSeconds: number): string | undefined {
  const minutes = Math.floor(lateSeconds / 60);
  return minutes >= GRACE_MINUTES ? `${minutes} min late` : undefined;
}
