// Measures how long the venue takes from the end of one mission to the launch of the next.
import { itemAt, type Turnaround } from '@podbay/formats';
import type { Station } from '../database/generated/client';
import { bayIdsOf, sharesBay } from '../missions/cast';
import type { MissionRow } from '../missions/mission-row';
import { outlineOf, podsOf } from '../missions/outline';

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

type FlownRow = Pick<
  MissionRow,
  'bayId' | 'outline' | 'createdAt' | 'startsAt' | 'launchedAt' | 'endedAt'
>;

/** Null for a mission that has not been flown to its end. */
export function flownOf(row: FlownRow, stations: Station[]): Flown | null {
  const { createdAt, startsAt, launchedAt, endedAt } = row;
  if (!launchedAt || !endedAt) return null;
  return {
    bayIds: bayIdsOf(row.bayId, podsOf(outlineOf(row), stations)),
    wantedMs: Math.max(createdAt.getTime(), startsAt?.getTime() ?? 0),
    launchedMs: launchedAt.getTime(),
    endedMs: endedAt.getTime(),
  };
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
    .slice(0, MAX_SAMPLES);
  const seconds = median(gapsMs.map((gapMs) => gapMs / 1000)) ?? DEFAULT_TURNAROUND_SECONDS;
  return { seconds, samples: gapsMs.length };
}

/** To the nearest whole number. */
export function median(values: number[]): number | null {
  if (values.length === 0) return null;
  const sorted = Array.from(Float64Array.from(values).sort());
  const middle = (sorted.length - 1) / 2;
  return Math.round((itemAt(sorted, Math.floor(middle)) + itemAt(sorted, Math.ceil(middle))) / 2);
}
