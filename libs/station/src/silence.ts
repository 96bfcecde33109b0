// Measures how long somebody has said nothing. It counts a timer's beats rather than reading a clock,
// so that the listener's own stall, or its machine's sleep, is held against nobody.

export const BEAT_MS = 250;

export class Silence {
  /** To the next whole beat. */
  ms = 0;
  private readonly timer: ReturnType<typeof setInterval>;

  constructor(onBeat: (ms: number) => void) {
    this.timer = setInterval(() => onBeat((this.ms += BEAT_MS)), BEAT_MS);
  }

  break(): void {
    this.ms = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
