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

/** Leaves out any gap between readings that is longer than `sleepMs`. Windows counts a sleep as time. */
export function awakeClock(now: Now, sleepMs: number): Now {
  let readAtMs = now();
  let sleptMs = 0;
  return () => {
    const nowMs = now();
    if (nowMs - readAtMs > sleepMs) sleptMs += nowMs - readAtMs;
    readAtMs = nowMs;
    return nowMs - sleptMs;
  };
}
