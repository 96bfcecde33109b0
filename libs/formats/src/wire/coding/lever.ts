// Codes a field that moves as a lever does: it stays where it is, goes back to the middle, goes to a
// stop where it has rested before, on either side, or else moves a little.
import { stepsIn, type Column } from './columns';
import type { Draft } from './draft';

const MOVES = { stay: 0, centre: 1, stop: 2, free: 3 };
const QUESTIONS = { stay: 0, centre: 1, stop: 2, otherStop: 3, side: 4, count: 5 };

export class Lever {
  private move = MOVES.stay;
  private change = 0;
  /** The last two that it has rested at, without their signs. */
  private stop = 0;
  private otherStop = 0;

  constructor(private readonly column: Column) {}

  /** Gives its change, in steps. `push` is what else suggests of that. */
  code(draft: Draft, push = 0): number {
    const from = stepsIn(draft.before, this.column);
    this.move = this.codeMove(draft, from, push);
    const rest = Math.abs(from);
    if (this.move === MOVES.stay && rest !== 0 && rest !== this.stop) {
      this.otherStop = this.stop;
      this.stop = rest;
    }
    return (this.change = stepsIn(draft.row, this.column) - from);
  }

  private codeMove(draft: Draft, from: number, push: number): number {
    const { column } = this;
    const state = from === 0 && this.move === MOVES.stay ? MOVES.free + 1 : this.move;
    const asked = (2 * state + (push === 0 ? 0 : 1)) * QUESTIONS.count;
    if (draft.is(column, asked + QUESTIONS.stay, from)) return MOVES.stay;
    if (from !== 0 && draft.is(column, asked + QUESTIONS.centre, 0)) return MOVES.centre;
    if (this.isAt(draft, asked, QUESTIONS.stop, this.stop)) return MOVES.stop;
    if (this.isAt(draft, asked, QUESTIONS.otherStop, this.otherStop)) return MOVES.stop;
    draft.near(column, from, push || this.change);
    return MOVES.free;
  }

  private isAt(draft: Draft, asked: number, question: number, stop: number): boolean {
    const { column } = this;
    const steps = stepsIn(draft.row, column);
    if (stop === 0 || !draft.ask(column, asked + question, Math.abs(steps) === stop)) return false;
    draft.row[column.at] = draft.ask(column, asked + QUESTIONS.side, steps < 0) ? -stop : stop;
    return true;
  }
}
