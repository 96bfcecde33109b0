// A spool being shown: a playback on a clock, which the viewer reads as it would a live feed.
import { keepingBlocks, readSpool, type ScoreRow } from '@podbay/formats';
import type { Broadcast, Moment } from '@podbay/render';
import {
  Playback,
  scoresOf,
  SpoolDirector,
  toSeconds,
  type CameraShot,
  type Now,
  type World,
} from '@podbay/sim';
import { PlaybackClock } from './playback-clock';

export class Replay implements Broadcast {
  readonly playback: Playback;
  readonly world: World;
  readonly clock: PlaybackClock;
  /** The spool's own `final`, or the standings at a cut that came before it. */
  readonly result: { scores: ScoreRow[]; isFinal: boolean };
  shot: CameraShot | null = null;
  /** It is hired for the first frame, so that a debrief, which has its own cut, opens sooner. */
  private director: SpoolDirector | null = null;
  private firstDrawnAt: number | null = null;

  /**
   * It reads every block, so a spool that opens will play through.
   * @throws InputError
   */
  constructor(
    bytes: Uint8Array,
    readonly name: string,
    private readonly wallClock: Now,
  ) {
    const playback = (this.playback = new Playback(keepingBlocks(readSpool(bytes, name))));
    this.world = playback.world;
    for (const block of playback.spool.blocks.keys()) playback.read(block);
    playback.seek(playback.lastTick);
    this.result = { scores: scoresOf(this.world), isFinal: playback.hasResult };
    this.clock = new PlaybackClock(playback.endTick, () => this.sinceFirstDrawn());
  }

  /** What the audience should be told of a spool that is cut short or damaged. */
  get notice(): string | null {
    const { shortfall } = this.playback;
    return shortfall && `${shortfall.charAt(0).toUpperCase()}${shortfall.slice(1)}.`;
  }

  /** At a cut the mission is still running, so its time stands as in a pause, and is as silent. */
  get speed(): number {
    const { tick, speed, paused } = this.clock.read();
    const isAtCut = !this.result.isFinal && tick === this.clock.endTick;
    return paused || isAtCut ? 0 : speed;
  }

  /** The mission's own countdowns and pauses took no mission time, so a replay has none. */
  now(): Moment {
    this.firstDrawnAt ??= this.wallClock();
    const { tick } = this.clock.read();
    this.playback.seek(tick);
    this.director ??= new SpoolDirector(this.playback, this.wallClock);
    this.shot = this.director.shotAt(this.world, tick);
    const endTick = this.world.schedule?.endTick ?? tick;
    const remainingSeconds = toSeconds(endTick - tick);
    const clock = { elapsedSeconds: toSeconds(tick), remainingSeconds, countdownSeconds: 0 };
    return { tick, phase: tick < endTick ? 'running' : 'ending', clock };
  }

  /** Its time waits until it is on screen, so that nobody misses the start. */
  private sinceFirstDrawn(): number {
    return this.firstDrawnAt === null ? 0 : this.wallClock() - this.firstDrawnAt;
  }
}
