// When a mission will launch, as a lobby screen says it.
import type { Slot } from '../timeline/plan';
import { wallClock } from '../venue/wall-clock';

/** A longer wait is given as a time of day. */
const COUNTED_MINUTES = 20;

export function minutesUntil({ startMs }: Slot, nowMs: number): number {
  return Math.max(0, Math.round((startMs - nowMs) / 60_000));
}

export function whenOf(slot: Slot, nowMs: number, timeZone: string): string {
  const { flight, startMs } = slot;
  if (flight.loaded) return 'Boarding';
  const minutes = minutesUntil(slot, nowMs);
  if (minutes > COUNTED_MINUTES)
    return wallClock(timeZone).stampAt(new Date(startMs)).slice(11, 16);
  return flight.stuck || minutes < 1 ? 'Soon' : `In ${minutes} min`;
}
