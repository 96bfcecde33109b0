// The rules count ticks. Seconds are for content and for people.
import { TICKS_PER_SECOND } from '@podbay/formats';

export const SECONDS_PER_TICK = 1 / TICKS_PER_SECOND;
export const MILLISECONDS_PER_TICK = 1000 / TICKS_PER_SECOND;

/** Milliseconds on a clock that never steps back. Whoever runs the loop supplies it. */
export type Now = () => number;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function toSeconds(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}
