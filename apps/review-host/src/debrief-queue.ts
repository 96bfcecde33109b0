// The missions that have ended during a debrief, and when that debrief is over.
import { RESULTS_HOLD_SECONDS } from '@podbay/formats';
import type { Now } from '@podbay/sim';
import { shallowRef } from 'vue';
import type { PlaybackClock } from './playback-clock';

/** Any more, and their pilots have gone home. The oldest is dropped, and stays in the library. */
export const MAX_WAITING = 3;
/** A room that has been paused for this long is taken to be empty. */
export const PAUSE_PATIENCE_SECONDS = 300;

export class DebriefQueue {
  /** The next to play first. */
  readonly waiting = shallowRef<readonly number[]>([]);
  /** Where the replay was last seen, and since when it has stood there. */
  private still: { clock: PlaybackClock; tick: number; sinceMs: number } | null = null;

  constructor(private readonly now: Now) {}

  add(missionId: number): void {
    this.remove(missionId);
    this.waiting.value = [...this.waiting.value, missionId].slice(-MAX_WAITING);
  }

  remove(missionId: number | null): void {
    this.waiting.value = this.waiting.value.filter((other) => other !== missionId);
  }

  /** A replay is being watched until it has stood still for a while. Call this every second or so. */
  isWatched(clock: PlaybackClock): boolean {
    const { tick, paused } = clock.read();
    if (this.still?.clock !== clock || this.still.tick !== tick) {
      this.still = { clock, tick, sinceMs: this.now() };
    }
    const isPaused = paused && tick < clock.endTick;
    const patienceSeconds = isPaused ? PAUSE_PATIENCE_SECONDS : RESULTS_HOLD_SECONDS;
    return this.now() - this.still.sinceMs < patienceSeconds * 1000;
  }
}
