// What a reel is made of: clips, and the cards that go before and after them.
import type { Promotion, ScoreRow } from '@podbay/formats';
import type { Honour } from './honours';
import type { Clip } from './clip';

export interface Result {
  scores: readonly ScoreRow[];
  isVoid: boolean;
  /** False for the standings where a spool was cut. */
  isFinal: boolean;
  /** Where a spool that is cut short stops. */
  cutSeconds: number | null;
  promotions: readonly Promotion[];
}

export type Card =
  | { kind: 'title' }
  | { kind: 'line-up' }
  | { kind: 'awards'; honours: readonly Honour[] }
  | { kind: 'promotions'; promotions: readonly Promotion[] }
  | { kind: 'ranking'; result: Result }
  | { kind: 'pilot-title'; seat: number }
  | { kind: 'pilot-record'; seat: number; result: Result; honours: readonly Honour[] };

/** A segment that has yet to be given its place. */
export type Item = (Card & { ticks: number }) | ({ kind: 'clip' } & Clip);

/** `startTick` and `ticks` are the reel's own time. */
export type Segment = Item & { startTick: number };

export function lengthOf(items: readonly { ticks: number }[]): number {
  return items.reduce((sum, { ticks }) => sum + ticks, 0);
}
