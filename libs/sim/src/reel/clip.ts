// A highlight as a reel plays it: trimmed to the time that there is, and slowed through a kill.
import type { Highlight } from '@podbay/formats';
import { clamp } from '../maths';
import { toTicks } from '../time';

export interface Clip {
  /** Its span is the clip's. */
  highlight: Highlight;
  /** On the mission clock. It is empty for any highlight but a kill. */
  slow: { fromTick: number; untilTick: number };
  /** On screen. */
  ticks: number;
}

/** Slow motion takes this many times as long as life. */
const SLOWNESS = 3;
/** In seconds before and after the moment, for a clip at its full length. */
const SPANS = {
  kill: { before: 4.5, after: 2, slowBefore: 0.3, slowAfter: 0.6 },
  other: { before: 3.6, after: 2.2, slowBefore: 0, slowAfter: 0 },
};

/** `share` is of its full length, and the clip is never longer than that. */
export function clipOf(highlight: Highlight, share = 1): Clip {
  const { tick, kind } = highlight;
  const { before, after, slowBefore, slowAfter } = SPANS[kind === 'kill' ? kind : 'other'];
  const back = (seconds: number): number =>
    Math.floor(share * Math.min(toTicks(seconds), tick - highlight.fromTick));
  const on = (seconds: number): number =>
    Math.floor(share * Math.min(toTicks(seconds), highlight.untilTick - tick));
  const slowTicks = back(slowBefore) + on(slowAfter);
  return {
    highlight: { ...highlight, fromTick: tick - back(before), untilTick: tick + on(after) },
    slow: { fromTick: tick - back(slowBefore), untilTick: tick + on(slowAfter) },
    ticks: back(before) + on(after) + (SLOWNESS - 1) * slowTicks,
  };
}

/** The mission's time and its speed, when the clip has been on for so long. */
export function timeIn(
  { highlight, slow }: Clip,
  elapsedTicks: number,
): { tick: number; speed: number } {
  const sinceSlowed = elapsedTicks - (slow.fromTick - highlight.fromTick);
  const slowTicks = SLOWNESS * (slow.untilTick - slow.fromTick);
  const slowed = clamp(sinceSlowed, 0, slowTicks);
  return {
    tick: highlight.fromTick + elapsedTicks - slowed + slowed / SLOWNESS,
    speed: sinceSlowed >= 0 && sinceSlowed < slowTicks ? 1 / SLOWNESS : 1,
  };
}

/** How long the clip has been on when it comes to a tick of the mission. */
export function elapsedAt({ highlight, slow }: Clip, tick: number): number {
  const slowed = clamp(tick, slow.fromTick, slow.untilTick) - slow.fromTick;
  return tick - highlight.fromTick + (SLOWNESS - 1) * slowed;
}
