// When a mission will launch, as a lobby screen says it.
import type { Slot } from '../timeline/plan';
import { wallClock } from '../venue/wall-clock';

/** A longer wait is given as a time of day. */
const COUNTED_MINUTES = 20;

export function whenOf({ flight, startMs }: Slot, nowMs: number, timeZone: string): string {
  if (flight.loaded) return 'Boarding';
  const minutes = Math.round((startMs - nowMs) / 60_000);
  if (minutes > COUNTED_MINUTES)
    return wallClock(timeZone).stampAt(new Date(startMs)).slice(11, 16);
  return flight.stuck || minutes < 1 ? 'Soon' : `In ${minutes} min`;
}
