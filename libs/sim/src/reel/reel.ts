// A programme cut from one spool. Everything about it is a function of its own time.
import { itemAt, TICKS_PER_SECOND } from '@podbay/formats';
import type { CameraView } from '../director/ship';
import { clamp } from '../maths';
import type { Playback } from '../playback/playback';
import { toSeconds } from '../time';
import { timeIn } from './clip';
import { FilmCrew } from './film-crew';
import { lengthOf, type Item, type Segment } from './segments';

/** What is on at an instant of a reel. */
export interface ReelInstant {
  segment: Segment;
  elapsedSeconds: number;
  /** Since the nearest cut between segments, and negative before it. Null in a reel of one. */
  cutSeconds: number | null;
  /** The mission's time in the picture, and how fast that is going. */
  tick: number;
  speed: number;
}

export interface ReelPicture extends ReelInstant {
  view: CameraView;
  /** The seat that is on camera. */
  subject: number | null;
}

export class Reel {
  readonly segments: readonly Segment[];
  readonly ticks: number;
  readonly seconds: number;
  private readonly crew: FilmCrew;

  constructor(
    readonly playback: Playback,
    items: readonly Item[],
    readonly venueName: string | null = null,
  ) {
    const played = items.filter(({ ticks }) => ticks > 0);
    this.segments = played.map((item, index) => {
      return { ...item, startTick: lengthOf(played.slice(0, index)) };
    });
    this.ticks = lengthOf(played);
    this.seconds = toSeconds(this.ticks);
    this.crew = new FilmCrew(playback, this.segments);
  }

  /** It reads nothing of the spool. Outside the reel, it is the first instant or the last. */
  at(seconds: number): ReelInstant {
    const { segments } = this;
    const reelTick = clamp(seconds * TICKS_PER_SECOND, 0, this.ticks);
    const index = segments.findLastIndex(({ startTick }) => startTick <= reelTick);
    const segment = itemAt(segments, index);
    const elapsedTicks = reelTick - segment.startTick;
    const [cutTicks] = [segments[index + 1], index > 0 ? segment : undefined]
      .flatMap((begun) => (begun ? reelTick - begun.startTick : []))
      .sort((a, b) => Math.abs(a) - Math.abs(b));
    return {
      segment,
      elapsedSeconds: toSeconds(elapsedTicks),
      cutSeconds: cutTicks === undefined ? null : toSeconds(cutTicks),
      ...(segment.kind === 'clip'
        ? timeIn(segment, elapsedTicks)
        : { tick: this.tickBehind(segment, reelTick), speed: 1 }),
    };
  }

  /** Also brings the playback's world to that instant. @throws InputError */
  pictureAt(seconds: number): ReelPicture {
    const instant = this.at(seconds);
    const { segment, elapsedSeconds, tick } = instant;
    const camera =
      segment.kind === 'clip'
        ? this.crew.filmClip(segment, tick)
        : this.crew.flyOver(segment, elapsedSeconds);
    this.playback.seek(tick);
    return { ...instant, ...camera };
  }

  /** The mission's first seconds play behind the opening cards, and its last behind the closing ones. */
  private tickBehind({ kind }: Segment, reelTick: number): number {
    const { endTick } = this.playback;
    const isOpening = kind === 'title' || kind === 'line-up' || kind === 'pilot-title';
    const finaleTick = this.segments.at(-1)?.startTick ?? 0;
    return clamp(isOpening ? reelTick : endTick - (finaleTick - reelTick), 0, endTick);
  }
}
