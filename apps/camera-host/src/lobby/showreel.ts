// One mission's highlights, played one after another, which the viewer reads as it would a feed.
import { itemAt, type Highlight } from '@podbay/formats';
import type { Broadcast, Moment } from '@podbay/render';
import {
  MILLISECONDS_PER_TICK,
  shotsOfHighlight,
  toSeconds,
  type ForesightShot,
  type Now,
  type Playback,
  type World,
} from '@podbay/sim';

export interface Clip {
  highlight: Highlight;
  shots: ForesightShot[];
  /** On the mission's clock, and on the reel's. */
  fromTick: number;
  cueTick: number;
}

export class Showreel implements Broadcast {
  readonly world: World;
  readonly clips: Clip[] = [];
  /** These three are as of when the time was last asked. */
  clip: Clip;
  shot: ForesightShot | null = null;
  isOver = false;
  private readonly lengthTicks: number;
  private startMs: number | null = null;

  /** @throws Error when none of the highlights can be filmed. */
  constructor(
    private readonly playback: Playback,
    highlights: readonly Highlight[],
    private readonly wallClock: Now,
  ) {
    let cueTick = 0;
    for (const highlight of highlights) {
      const earlier = this.clips.flatMap((clip) => clip.shots);
      const shots = shotsOfHighlight(playback, highlight, earlier);
      const fromTick = shots[0]?.fromTick;
      if (fromTick === undefined) continue;
      this.clips.push({ highlight, shots, fromTick, cueTick });
      cueTick += highlight.untilTick - fromTick;
    }
    this.world = playback.world;
    this.clip = itemAt(this.clips, 0);
    this.lengthTicks = cueTick;
  }

  get speed(): number {
    return this.isOver ? 0 : 1;
  }

  /** Its time starts when it is first asked for. */
  now(): Moment {
    const nowMs = this.wallClock();
    const playedMs = nowMs - (this.startMs ??= nowMs);
    const played = Math.min(playedMs / MILLISECONDS_PER_TICK, this.lengthTicks);
    this.isOver = played === this.lengthTicks;
    this.clip = this.clips.findLast(({ cueTick }) => cueTick <= played) ?? this.clip;
    const tick = this.clip.fromTick + played - this.clip.cueTick;
    this.playback.seek(tick);
    this.shot = this.clip.shots.findLast(({ fromTick }) => fromTick <= tick) ?? null;
    const remainingSeconds = toSeconds(this.playback.endTick - tick);
    const clock = { elapsedSeconds: toSeconds(tick), remainingSeconds, countdownSeconds: 0 };
    return { tick, phase: 'running', clock };
  }
}
