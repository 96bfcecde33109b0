// A link's delay as the desk should see it: the median of the last few, which a stall does not move.

const SAMPLES_KEPT = 5;

export class UsualDelay {
  private samples: number[] = [];

  /** Takes in the latest round trip, if there has been one. */
  after(roundTripMs: number | null): number | null {
    if (roundTripMs !== null) this.samples = [...this.samples, roundTripMs].slice(-SAMPLES_KEPT);
    const sorted = [...this.samples].sort((a, b) => a - b);
    return sorted[Math.floor((sorted.length - 1) / 2)] ?? null;
  }
}
