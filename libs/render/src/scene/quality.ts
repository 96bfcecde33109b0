// Chooses how finely to draw, from how long frames are really taking.
import { itemAt } from '@podbay/formats';

export interface Tier {
  /** The share of the screen's own pixels that it draws, along each side, up to so many lines. */
  share: number;
  maxLines: number;
  /** From 0 to 1: how much it draws of what is only ornament. */
  detail: number;
}

/** The finest first. */
export const TIERS: readonly Tier[] = [
  { share: 1, maxLines: 2160, detail: 1 },
  { share: 0.85, maxLines: 1440, detail: 1 },
  { share: 0.75, maxLines: 1080, detail: 0.75 },
  { share: 0.66, maxLines: 720, detail: 0.5 },
  { share: 0.58, maxLines: 540, detail: 0.25 },
  { share: 0.5, maxLines: 360, detail: 0 },
];
const LOWEST = TIERS.length - 1;

/** It steps down when frames are slow, and tries a step up when they are quick. */
interface Pace {
  slowMs: number;
  quickMs: number;
}

/** No frame may take longer while a lower tier remains: 20 a second. */
const LIMIT_MS = 50;
const SOFTWARE_PACE: Pace = { slowMs: 45, quickMs: 30 };
const DISPLAY_FRAME_MS = 1000 / 60;
/** A longer gap is a hidden page, not a frame. */
const MAX_FRAME_MS = 5000;
const SPELL_MS = 700;
const MIN_FRAMES_JUDGED = 3;
/** It steps up after this many quick spells in a row, and that many times more if it was wrong to. */
const PATIENCE = 4;
/** A descent has helped if it has cut a frame's time to this share. */
const HELPED_SHARE = 0.9;

/** A display hides how much time is to spare, so merely keeping up with it counts as quick. */
function paceOfDisplay(frameMs: number): Pace {
  return { slowMs: Math.min(LIMIT_MS, 1.15 * frameMs), quickMs: 1.05 * frameMs };
}

export class Quality {
  private step = 0;
  private pace = SOFTWARE_PACE;
  private lastMs = -Infinity;
  private gaps: number[] = [];
  private quickSpells = 0;
  private patience = PATIENCE;
  private lastMove: 'up' | 'down' = 'down';
  /** Where the present run of slow spells began. */
  private descent: { step: number; frameMs: number } | null = null;

  constructor(private readonly hasGpu: boolean) {
    this.reconsider();
  }

  get tier(): Tier {
    return itemAt(TIERS, this.step);
  }

  /** Another scene has other costs. It starts from the same tier, with an open mind. */
  reconsider(): void {
    this.pace = this.hasGpu ? paceOfDisplay(DISPLAY_FRAME_MS) : SOFTWARE_PACE;
    this.patience = PATIENCE;
    this.descent = null;
    this.noteRest();
  }

  /** Nothing needed drawing, so the time until the next frame says nothing of the machine. */
  noteRest(): void {
    this.lastMs = -Infinity;
  }

  noteFrame(nowMs: number): void {
    const gap = nowMs - this.lastMs;
    this.lastMs = nowMs;
    if (gap > MAX_FRAME_MS) return;
    const { gaps } = this;
    gaps.push(gap);
    // The longest is left out, so that one hitch changes nothing.
    const spellMs = gaps.reduce((sum, each) => sum + each) - Math.max(...gaps);
    if (spellMs < SPELL_MS || gaps.length < MIN_FRAMES_JUDGED) return;
    const frameMs = spellMs / (gaps.length - 1);
    if (frameMs > this.pace.slowMs) this.descend(frameMs);
    else this.hold(frameMs);
    this.gaps = [];
  }

  private descend(frameMs: number): void {
    const start = (this.descent ??= { step: this.step, frameMs });
    if (this.lastMove === 'up') this.patience *= PATIENCE;
    this.lastMove = 'down';
    this.quickSpells = 0;
    if (this.step < LOWEST) {
      this.step = Math.min(LOWEST, this.step + Math.ceil(frameMs / (2 * LIMIT_MS)));
    } else if (start.frameMs <= LIMIT_MS && frameMs > HELPED_SHARE * start.frameMs) {
      // Something else sets the rate, such as a display of 30 Hz, so the picture may as well be fine.
      this.pace = paceOfDisplay(start.frameMs);
      this.step = start.step;
      this.descent = null;
    }
  }

  private hold(frameMs: number): void {
    this.descent = null;
    this.quickSpells = frameMs < this.pace.quickMs ? this.quickSpells + 1 : 0;
    if (this.quickSpells < this.patience || this.step === 0) return;
    this.step--;
    this.lastMove = 'up';
    this.quickSpells = 0;
  }
}
