// A link's delay as the desk should see it: the lower quartile of the last few seconds' round trips,
// which neither a stall nor the loading of an egg can move.

const SAMPLES_KEPT = 9;
/** Reports come each second, and in flurries that would all tell of the same moment. */
const SAMPLE_INTERVAL_MS = 900;

export class UsualDelay {
  private samples: number[] = [];
  private sampledAtMs = -Infinity;

  /** Takes in the latest round trip, if there has been one. */
  after(roundTripMs: number | null, nowMs: number): number | null {
    if (roundTripMs !== null && nowMs - this.sampledAtMs >= SAMPLE_INTERVAL_MS) {
      this.samples = [...this.samples, roundTripMs].slice(-SAMPLES_KEPT);
      this.sampledAtMs = nowMs;
    }
    const sorted = [...this.samples].sort((a, b) => a - b);
    return sorted[Math.floor(sorted.length / 4)] ?? null;
  }
}
