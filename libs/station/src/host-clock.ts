// A host's copy of the room's count of ticks. It slews toward the room's, and never steps back.
import { clamp, MILLISECONDS_PER_TICK, type Now } from '@podbay/sim';

const SAMPLES_KEPT = 8;
/** While it catches up or waits, it runs at most this much faster or slower. */
const MAX_SLEW = 0.1;
/** Further behind than this, it jumps forward instead. */
const MAX_SLEWED_TICKS = 12;

export class HostClock {
  /** The room's count, less this machine's time in ticks. */
  private offset: number;
  private wantedOffset: number;
  private readAt: number;
  private samples: { roundTripMs: number; offset: number }[] = [];

  /** A snapshot's tick is always a little old, so the clock starts behind and has only to gain. */
  constructor(
    private readonly now: Now,
    roomTick: number,
  ) {
    this.readAt = now();
    this.offset = this.wantedOffset = roomTick - this.readAt / MILLISECONDS_PER_TICK;
  }

  get roundTripMs(): number | null {
    return this.samples.at(-1)?.roundTripMs ?? null;
  }

  /** Learns from a ping sent at `sentAt`, which the room has just answered with its count. */
  observe(sentAt: number, roomTick: number): void {
    const roundTripMs = this.now() - sentAt;
    const offset = roomTick - (sentAt + roundTripMs / 2) / MILLISECONDS_PER_TICK;
    this.samples = [...this.samples, { roundTripMs, offset }].slice(-SAMPLES_KEPT);
    // The quickest answer sat in the fewest queues, and so is the truest.
    this.wantedOffset = this.samples.reduce((a, b) =>
      b.roundTripMs <= a.roundTripMs ? b : a,
    ).offset;
  }

  /** The room's count now, with its fraction. */
  read(): number {
    const now = this.now();
    const slew = ((now - this.readAt) / MILLISECONDS_PER_TICK) * MAX_SLEW;
    const error = this.wantedOffset - this.offset;
    this.offset += error > MAX_SLEWED_TICKS ? error : clamp(error, -slew, slew);
    this.readAt = now;
    // The nudge keeps rounding error from putting a whole tick just under itself.
    return now / MILLISECONDS_PER_TICK + this.offset + 1e-6;
  }
}
