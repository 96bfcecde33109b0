// The foresight director over a whole spool. Planning a mission takes seconds, and each shot depends
// on those before it, so it plans a slice at a time and never keeps a picture waiting.
import type { Playback } from '../playback/playback';
import { toTicks, type Now } from '../time';
import type { World } from '../world/world';
import { classicDirector } from './classic';
import type { CameraShot } from './director';
import { BEAT_TICKS } from './forecast';
import { ForesightDirector } from './foresight';

/** What it may spend, for each millisecond that it has left to others since its last slice. */
const SHARE = { leisurely: 0.25, hurried: 1 };
const LONGEST_SLICE_MS = 25;
/** With its plan less than this ahead of the picture, it hurries. */
const MARGIN_TICKS = toTicks(10);

export class SpoolDirector {
  private readonly foresight: ForesightDirector;
  private readonly standIn = classicDirector();
  /** Every tick before this has its shot. */
  private unplannedTick = 0;
  private restedFromMs = -Infinity;

  /** @throws InputError */
  constructor(
    private readonly playback: Playback,
    private readonly now: Now,
  ) {
    this.foresight = new ForesightDirector(playback.mission, Infinity);
    for (const block of playback.spool.blocks.keys())
      for (const frame of playback.read(block)) this.foresight.hear(frame);
    this.foresight.hearEnd(playback.lastTick);
  }

  /** Where its plan has not reached yet, it chases the leader. */
  shotAt(world: World, tick: number): CameraShot | null {
    if (!world.schedule) return null;
    this.planSlice(world, tick + MARGIN_TICKS > this.unplannedTick ? 'hurried' : 'leisurely');
    return (tick < this.unplannedTick ? this.foresight : this.standIn).shotAt(world, tick);
  }

  private planSlice(world: World, pace: keyof typeof SHARE): void {
    const startMs = this.now();
    const untilMs =
      startMs + Math.min(LONGEST_SLICE_MS, (startMs - this.restedFromMs) * SHARE[pace]);
    while (this.unplannedTick <= this.playback.endTick) {
      this.foresight.shotAt(world, this.unplannedTick);
      this.unplannedTick += BEAT_TICKS;
      if (this.now() >= untilMs) break;
    }
    this.restedFromMs = this.now();
  }
}
