// Guesses a mech's private state. It is hundreds of numbers with no names: most never change, heats
// drift by whole degrees, and charges climb steadily from zero to full.
import { InputError } from '../../input-error';
import { itemAt } from '../../invariant';
import { listOf, newColumn, otherColumns } from './columns';
import type { Draft } from './draft';

const OTHERS = otherColumns('vitals');
const LIST = listOf('vitals');
const { at: START, stepsPerUnit } = itemAt(LIST.first, 0);
/** By how long it has been: under a quarter of a second, under a second, or more. */
const CHANGES = [0, 1, 2].map(() => newColumn(0));
const WAKINGS = newColumn(0);
const LANDINGS = newColumn(0);
const WHOLE = newColumn(0);
const FRACTION = newColumn(0);
/** Below this, the change itself is easier to learn than its distance from the trend. */
const SMALL_CHANGE = 4;

/** What is known of one number. */
class Trend {
  /** A bit for each of the last three packets, set if it changed. */
  recent = 0;
  changes = 0;
  /** In steps a tick, when it last moved steadily. */
  slope = 0;
  peak = 0;
  hasJumped = false;
  hasBeenZero = false;
  hasHadFraction = false;

  constructor(readonly at: number) {}

  learn(from: number, to: number, ticks: number): void {
    const slope = (to - from) / Math.max(1, ticks);
    // A shot empties a charge or heats a weapon at once, and then the trend goes on as before.
    this.hasJumped =
      !this.hasJumped && slope * this.slope < 0 && Math.abs(slope) > 3 * Math.abs(this.slope);
    if (!this.hasJumped) this.slope = slope;
    this.changes++;
    this.peak = Math.max(this.peak, from, to);
    this.hasBeenZero ||= from === 0 || to === 0;
    this.hasHadFraction ||= !isWhole(to);
  }
}

/** One seat's. It asks only about the numbers that have ever changed, which are few. */
export class VitalsModel {
  /** In the order of the row. */
  private trends: Trend[] = [];

  code(draft: Draft): void {
    const { row, before } = draft;
    draft.like(OTHERS, before);
    const end = draft.listEnd(LIST, before);
    if (end !== before.length) {
      this.trends = [];
      for (let at = START; at < end; at++) codeAfresh(draft, at);
      return;
    }

    this.codeWakings(draft);
    const ticks = draft.ticksSince(before);
    const changes = itemAt(CHANGES, ticks < 15 ? 0 : ticks < 60 ? 1 : 2);
    let changed = 0;
    for (const trend of this.trends) {
      const from = before[trend.at] ?? 0;
      const habit = trend.changes === 0 ? 0 : from === trend.peak ? 1 : trend.changes < 6 ? 2 : 3;
      changed = draft.is(changes, 16 * habit + 2 * trend.recent + changed, from, trend.at) ? 0 : 1;
      trend.recent = (2 * trend.recent + changed) & 7;
      if (changed === 0) continue;
      codeChange(draft, from, trend, trend.slope * ticks);
      trend.learn(from, row[trend.at] ?? 0, ticks);
    }
  }

  /** Codes which numbers change for the first time, each by its gap from the last, and then a zero. */
  private codeWakings(draft: Draft): void {
    const { row, before } = draft;
    const waking: number[] = [];
    for (let at = START, known = 0; at < row.length; at++) {
      if (known < this.trends.length && this.trends[known]?.at === at) known++;
      else if (row[at] !== before[at]) waking.push(at);
    }

    let woken = 0;
    for (let at = START - 1; ; woken++) {
      const gap = draft.number(WAKINGS, (waking[woken] ?? at) - at, Math.min(woken, 1));
      if (gap === 0) break;
      at += gap;
      if (gap < 0 || at >= row.length || this.trends.length >= row.length) {
        throw new InputError('a value in a packet is out of range');
      }
      this.trends.push(new Trend(at));
    }
    if (woken > 0) this.trends.sort((a, b) => a.at - b.at);
  }
}

function codeAfresh(draft: Draft, at: number): void {
  const steps = draft.row[at] ?? 0;
  const unit = draft.ask(LANDINGS, 24, isWhole(steps)) ? stepsPerUnit : 1;
  draft.row[at] = draft.number(unit === 1 ? FRACTION : WHOLE, steps / unit, 0) * unit;
}

function codeChange(draft: Draft, from: number, trend: Trend, expected: number): void {
  const { at, peak, hasBeenZero, hasHadFraction } = trend;
  const sort = (hasBeenZero ? 4 : 0) + (hasHadFraction ? 2 : 0);
  if (from !== 0 && draft.is(LANDINGS, sort + (from === peak ? 1 : 0), 0, at)) return;
  const isDue = from + expected >= peak ? 1 : 0;
  if (hasBeenZero && from !== peak && draft.is(LANDINGS, 8 + sort + isDue, peak, at)) return;

  const change = (draft.row[at] ?? 0) - from;
  const unit = draft.ask(LANDINGS, 16 + sort, isWhole(change)) ? stepsPerUnit : 1;
  const guess = Math.round(expected / unit);
  const base = Math.abs(guess) < SMALL_CHANGE ? 0 : guess;
  const hint = guess + Math.sign(expected);
  const miss = draft.number(unit === 1 ? FRACTION : WHOLE, change / unit - base, hint);
  draft.row[at] = from + (base + miss) * unit;
}

function isWhole(steps: number): boolean {
  return Number.isInteger(steps / stepsPerUnit);
}
