// The playback clock. It is the wall clock, scaled by a speed and shifted by a time bias, and so
// pause, speed and seek are all changes to that bias.
import { clamp, MILLISECONDS_PER_TICK, type Now } from '@podbay/sim';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16] as const;

/** Back or forward. */
export type Way = -1 | 1;

/** All that a clock's controls set. */
export interface Cue {
  tick: number;
  speed: number;
  paused: boolean;
}

export const FROM_THE_START: Cue = { tick: 0, speed: 1, paused: false };

export class PlaybackClock {
  /** The tick that it was last set to, and when. */
  private bias = { tick: 0, atMs: 0 };
  private pace: Omit<Cue, 'tick'> = FROM_THE_START;

  constructor(
    readonly endTick: number,
    private readonly now: Now,
  ) {
    this.set(FROM_THE_START);
  }

  /** It waits at the end. */
  read(): Cue {
    const { speed, paused } = this.pace;
    const playedMs = paused ? 0 : (this.now() - this.bias.atMs) * speed;
    const tick = Math.min(this.bias.tick + playedMs / MILLISECONDS_PER_TICK, this.endTick);
    return { tick, speed, paused };
  }

  /** Whatever is left out stays as it is. */
  set(change: Partial<Cue>): void {
    const { tick, ...pace } = { ...this.read(), ...change };
    this.pace = pace;
    this.bias = { tick: clamp(tick, 0, this.endTick), atMs: this.now() };
  }

  skip(ticks: number): void {
    this.set({ tick: this.read().tick + ticks });
  }

  /** Pauses on a whole tick. */
  step(ticks: number): void {
    this.set({ tick: Math.round(this.read().tick) + ticks, paused: true });
  }

  /** From the end, it plays again. */
  play(): void {
    this.set({ paused: false, ...(this.read().tick === this.endTick && { tick: 0 }) });
  }

  toggle(): void {
    const { tick, paused } = this.read();
    if (paused || tick === this.endTick) this.play();
    else this.set({ paused: true });
  }

  /** To the next of `SPEEDS`, if there is one. */
  shiftSpeed(way: Way): void {
    const { speed } = this.pace;
    const next =
      way > 0 ? SPEEDS.find((each) => each > speed) : SPEEDS.findLast((each) => each < speed);
    this.set({ speed: next ?? speed });
  }
}
