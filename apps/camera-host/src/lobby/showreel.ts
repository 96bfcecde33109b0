// A reel of one mission's highlights, which the viewer takes as both a mission and its camera.
import type { Highlight } from '@podbay/formats';
import {
  momentOfReel,
  type Broadcast,
  type CameraOperator,
  type Moment,
  type Viewpoint,
} from '@podbay/render';
import {
  highlightReel,
  SHIP_ELEVATION,
  type Now,
  type Playback,
  type Reel,
  type ReelPicture,
  type World,
} from '@podbay/sim';

export class Showreel implements Broadcast, CameraOperator {
  readonly world: World;
  readonly elevation = SHIP_ELEVATION.usual;
  readonly shot = null;
  /** As of when the time was last asked, like the rest. */
  isOver = false;
  private picture: ReelPicture;
  private readonly reel: Reel;
  private startMs: number | null = null;

  /** @throws Error when there is nothing to play. */
  constructor(
    playback: Playback,
    highlights: readonly Highlight[],
    private readonly wallClock: Now,
  ) {
    this.world = playback.world;
    this.reel = highlightReel(playback, highlights);
    // Filming to the end meets any damage now, while the reel can still be skipped.
    this.reel.pictureAt(this.reel.seconds);
    this.picture = this.reel.pictureAt(0);
  }

  get highlight(): Highlight | null {
    const { segment } = this.picture;
    return segment.kind === 'clip' ? segment.highlight : null;
  }

  get speed(): number {
    return this.isOver ? 0 : this.picture.speed;
  }

  /** Its time starts when it is first asked for. */
  now(): Moment {
    const nowMs = this.wallClock();
    const seconds = (nowMs - (this.startMs ??= nowMs)) / 1000;
    this.isOver = seconds >= this.reel.seconds;
    this.picture = this.reel.pictureAt(seconds);
    return momentOfReel(this.reel, this.picture);
  }

  take(): Viewpoint {
    const { view, subject } = this.picture;
    return { view, shot: subject === null ? null : { subject } };
  }
}
