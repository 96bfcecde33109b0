// How long the room gives people before it takes them to have left.
import { RESULTS_HOLD_SECONDS } from '@podbay/formats';
import { isOwed, type Flow, type Turn } from './turn';

/** For a picture that stands still: a player that is paused or at its end, or a paused debrief. */
export const STILL_PATIENCE_SECONDS = 120;
/** For a player that is left running, which at its slowest would run for hours. */
export const UNTOUCHED_PATIENCE_SECONDS = 600;

/** For a moment that was sent from the console, which may have nobody watching it. */
export const UNCLAIMED_PATIENCE_SECONDS = 30;

/** People are told this long before they lose the screen. */
export const WARNING_SECONDS = 20;

/** How much longer it keeps the screen from whatever waits, if nobody touches it. */
export function secondsKept(turn: Turn): number {
  if (isOwed(turn)) return Infinity;
  const still = turn.phase === 'ranking' ? RESULTS_HOLD_SECONDS : STILL_PATIENCE_SECONDS;
  const untouched = turn.isUnclaimed ? UNCLAIMED_PATIENCE_SECONDS : UNTOUCHED_PATIENCE_SECONDS;
  const left = [still - turn.stillSeconds, untouched - turn.untouchedSeconds];
  return Math.max(0, Math.min(...left));
}

/** Whether nobody would miss what is on. */
export function isUnwatched({ on, opening }: Flow): boolean {
  return !opening && (!on || secondsKept(on) === 0);
}

/** Whether the station may be put to another use: making a tape, or another role. */
export function isFree(flow: Flow): boolean {
  return isUnwatched(flow) && flow.waiting.length === 0;
}
