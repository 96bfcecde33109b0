// Chooses how many of the screen's pixels to render, from how long frames are really taking.
import { itemAt } from '@podbay/formats';

/** Shares of the screen's own resolution, along each side. */
const SCALES = [1, 0.84, 0.7, 0.58, 0.5];
const SLOW_FRAME_MS = 42;
/** Quick enough that the next scale up would still not be slow. */
const QUICK_FRAME_MS = 22;
/** A longer gap is a hidden page or a still picture, not a frame. */
const MAX_FRAME_MS = 1500;
const JUDGING_MS = 700;
const MIN_FRAMES_JUDGED = 3;
/** It steps up only after this many quick spells in a row, and twice as many after each slow one. */
const FIRST_PATIENCE = 2;
const MAX_PATIENCE = 32;

export class Resolution {
  private step = 0;
  private lastMs = -Infinity;
  private gaps: number[] = [];
  private quickSpells = 0;
  private patience = FIRST_PATIENCE;

  get scale(): number {
    return itemAt(SCALES, this.step);
  }

  noteFrame(nowMs: number): void {
    const gap = nowMs - this.lastMs;
    this.lastMs = nowMs;
    if (gap > MAX_FRAME_MS) return;
    this.gaps.push(gap);
    const spellMs = this.gaps.reduce((sum, each) => sum + each);
    if (spellMs < JUDGING_MS || this.gaps.length < MIN_FRAMES_JUDGED) return;
    // The median, so that one hitch changes nothing.
    this.judge(
      itemAt(
        this.gaps.sort((a, b) => a - b),
        this.gaps.length >> 1,
      ),
    );
    this.gaps = [];
  }

  private judge(frameMs: number): void {
    this.quickSpells = frameMs < QUICK_FRAME_MS ? this.quickSpells + 1 : 0;
    if (frameMs > SLOW_FRAME_MS) {
      const steps = Math.floor(frameMs / SLOW_FRAME_MS);
      this.step = Math.min(SCALES.length - 1, this.step + steps);
      this.patience = Math.min(MAX_PATIENCE, this.patience * 2);
    } else if (this.quickSpells >= this.patience && this.step > 0) {
      this.step--;
      this.quickSpells = 0;
    }
  }
}
