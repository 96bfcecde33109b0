// The packet that is being coded, a field at a time, each as its distance from a guess. A writer's
// row is whole from the start and a reader's fills in, so a guess may use only fields already coded.
import type { Row } from '../layouts';
import { stepsIn, TICK_AT, type Column, type ListColumns } from './columns';
import { Encoder, NUMBER_SLOTS, type Coder, type Odds } from './range-coder';

/** A guess reaches no further ahead than this. */
const MAX_TICKS = 120;
/** Hints are told apart by their length in bits, up to this. */
const MAX_HINT_BITS = 8;
/** With nothing to go by a miss is large, and should not be learnt as usual. */
const UNGUESSED = MAX_HINT_BITS + 1;
/** For each column, for questions of the caller's own. */
const QUESTIONS = 64;

export const NO_ROW: Row = [];

export class Draft {
  coder: Coder = new Encoder();
  row = NO_ROW;
  seat = 0;
  /** The last packet of its kind and seat. */
  before = NO_ROW;
  private readonly odds: (Odds | undefined)[] = [];

  ticksSince(earlier: Row): number {
    return Math.max(0, Math.min(MAX_TICKS, (this.row[TICK_AT] ?? 0) - (earlier[TICK_AT] ?? 0)));
  }

  /**
   * Codes a field, and gives how far it is from the guess, in steps. `hint` is anything known to both
   * ends that tends to be large when the miss is, and to share its sign.
   */
  near(column: Column, guess: number, hint = 0, at = column.at): number {
    const rounded = Math.round(guess);
    const miss = this.number(column, (this.row[at] ?? 0) - rounded, hint);
    // Adding zero turns -0 into 0.
    this.row[at] = rounded + miss + 0;
    return miss;
  }

  /** Codes whether a field has a value. If it has not, it is still to be coded. */
  is(column: Column, question: number, value: number, at = column.at): boolean {
    const isSo = !this.ask(column, question, this.row[at] !== value);
    if (isSo) this.row[at] = value;
    return isSo;
  }

  ask(column: Column, question: number, answer: boolean): boolean {
    return this.coder.flag(this.oddsOf(column), question, answer);
  }

  number(column: Column, value: number, hint: number): number {
    const bits = Math.min(MAX_HINT_BITS, 32 - Math.clz32(Math.abs(hint)));
    const slot = QUESTIONS + NUMBER_SLOTS * (this.before === NO_ROW ? UNGUESSED : bits);
    const odds = this.oddsOf(column);
    return hint < 0
      ? 0 - this.coder.signed(odds, slot, 0 - value)
      : this.coder.signed(odds, slot, value);
  }

  /** Codes fields that are likely to be as they were in another row, or else to change together. */
  like(columns: readonly Column[], other: Row): void {
    let miss = 0;
    for (const column of columns) miss = this.near(column, stepsIn(other, column), Math.abs(miss));
  }

  /** Codes a list's length, and gives where its items end. A reader's start as the other row's. */
  listEnd({ length, first }: ListColumns, other: Row): number {
    this.near(length, stepsIn(other, length));
    const numbers = stepsIn(this.row, length) * first.length;
    this.coder.count(numbers);
    const end = length.at + 1 + numbers;
    const { row } = this;
    if (row.length < end) row.push(...other.slice(row.length, end));
    while (row.length < end) row.push(0);
    return end;
  }

  /** Codes a list whose items are like those of another row, or else each like the one before it. */
  list(list: ListColumns, other: Row, likeness: 'other' | 'neighbour'): void {
    const end = this.listEnd(list, other);
    const width = list.first.length;
    for (let at = list.length.at + 1, isFirst = true; at < end; isFirst = false) {
      let miss = 0;
      for (const column of isFirst ? list.first : list.later) {
        const guess = isFirst || likeness === 'other' ? other[at] : this.row[at - width];
        miss = this.near(column, guess ?? 0, Math.abs(miss), at++);
      }
    }
  }

  private oddsOf({ id }: Column): Odds {
    return (this.odds[id] ??= new Int32Array(QUESTIONS + NUMBER_SLOTS * (UNGUESSED + 1)));
  }
}
