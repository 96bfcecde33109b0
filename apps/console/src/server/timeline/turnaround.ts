// Measures how long the venue takes from the end of one mission to the launch of the next.
import { itemAt, type Turnaround } from '@podbay/formats';
import { sharesBay } from '../missions/cast';

export const DEFAULT_TURNAROUND_SECONDS = 180;
/** A longer gap is a break, however long the queue was. */
const MAX_CHANGEOVER_MS = 15 * 60_000;
const MAX_SAMPLES = 12;

export interface Flown {
  bayIds: number[];
  /** When its group was first there to fly it. */
  wantedMs: number;
  launchedMs: number;
  endedMs: number;
}

/** The median of the latest changeovers. A bay that had no group waiting was idle, not changing. */
export function measureTurnaround(flown: Flown[]): Turnaround {
  const latestFirst = flown.toSorted((a, b) => b.launchedMs - a.launchedMs);
  const gapsMs = latestFirst
    .flatMap((next, index) => {
      const endsMs = latestFirst
        .slice(index + 1)
        .filter((other) => sharesBay(next, other))
        .map(({ endedMs }) => endedMs);
      const freeMs = Math.max(...endsMs);
      return next.wantedMs <= freeMs ? [next.launchedMs - freeMs] : [];
    })
    .filter((gapMs) => gapMs >= 0 && gapMs <= MAX_CHANGEOVER_MS)
    .slice(0, MAX_SAMPLES)
    .sort((a, b) => a - b);
  const samples = gapsMs.length;
  if (samples === 0) return { seconds: DEFAULT_TURNAROUND_SECONDS, samples };
  const middle = (samples - 1) / 2;
  const medianMs = (itemAt(gapsMs, Math.floor(middle)) + itemAt(gapsMs, Math.ceil(middle))) / 2;
  return { seconds: Math.round(medianMs / 1000), samples };
}
