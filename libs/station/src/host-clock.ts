// A host's copy of the room's count of ticks. It slews toward the room's, and never steps back.
import { clamp, MILLISECONDS_PER_TICK, type Now } from '@podbay/sim';

const SAMPLES_KEPT = 8;
/** A stall can spoil the first ping or two, but hardly this many. */
const SAMPLES_TO_SETTLE = 4;
/** While it catches up or waits, it runs at most this much faster or slower. */
const MAX_SLEW = 0.1;
/** When it is surely further behind than this, it jumps forward instead. */
const MAX_SLEWED_TICKS = 12;

export class HostClock {
  roundTripMs: number | null = null;
  /** The room's count, less this machine's time in ticks. */
  private offset: number;
  private wantedOffset: number;
  private readAt: number;
  /** The room answered each ping between its sending and its return, which bounds the offset. */
  private bounds: { least: number; most: number }[] = [];

  /** A snapshot's tick is always a little old, so the clock starts behind and has only to gain. */
  constructor(
    private readonly now: Now,
    roomTick: number,
  ) {
    this.readAt = now();
    this.offset = this.wantedOffset = roomTick - this.readAt / MILLISECONDS_PER_TICK;
  }

  /** Learns from a ping sent at `sentAt`, which the room has just answered with its count. */
  observe(sentAt: number, roomTick: number): void {
    const now = this.now();
    const offsetAt = (time: number): number => roomTick - time / MILLISECONDS_PER_TICK;
    this.roundTripMs = now - sentAt;
    const latest = { least: offsetAt(now), most: offsetAt(sentAt) };
    // A sample that puts the room far behind this one is from before this machine slept.
    const kept = this.bounds.filter(({ most }) => latest.least - most <= MAX_SLEWED_TICKS);
    this.bounds = [...kept, latest].slice(-SAMPLES_KEPT);
    // The quickest way out and the quickest way back need not belong to the same ping.
    const least = Math.max(...this.bounds.map((bound) => bound.least));
    const most = Math.min(...this.bounds.map((bound) => bound.most));
    this.wantedOffset = (least + most) / 2;
    // A ping that stalled on its way out puts the middle ahead of the room, and there is no way back.
    if (least - this.offset > MAX_SLEWED_TICKS) this.offset = least;
  }

  get isSettled(): boolean {
    return this.bounds.length >= SAMPLES_TO_SETTLE;
  }

  /** How far ahead of the room it is at the least, as when the console has slept. */
  get leadTicks(): number {
    return this.offset - (this.bounds.at(-1)?.most ?? Infinity);
  }

  /** The room's count now, with its fraction. */
  read(): number {
    const now = this.now();
    const slew = ((now - this.readAt) / MILLISECONDS_PER_TICK) * MAX_SLEW;
    this.offset += clamp(this.wantedOffset - this.offset, -slew, slew);
    this.readAt = now;
    // The nudge keeps rounding error from putting a whole tick just under itself.
    return now / MILLISECONDS_PER_TICK + this.offset + 1e-6;
  }
}
