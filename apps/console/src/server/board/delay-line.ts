// The last few seconds of something that changes, to be read as it was.

export class DelayLine<T> {
  /** Oldest first. */
  private readonly samples: { atMs: number; value: T }[] = [];

  constructor(private readonly longestDelayMs: number) {}

  add(atMs: number, value: T): void {
    this.samples.push({ atMs, value });
    this.samples.splice(0, this.indexAt(atMs - this.longestDelayMs));
  }

  /** The last that had been added by then. Never a later one, even if there is no other. */
  at(atMs: number): T | undefined {
    return this.samples[this.indexAt(atMs)]?.value;
  }

  private indexAt(atMs: number): number {
    return this.samples.findLastIndex((sample) => sample.atMs <= atMs);
  }
}
