// A reel's camera. A clip is filmed once, in fixed steps, when it is first wanted, so the view at
// any time is the same at every frame rate and after any seek.
import { itemAt } from '@podbay/formats';
import type { ForesightShot } from '../director/director';
import { filmShot, type Take } from '../director/film';
import type { CameraView } from '../director/ship';
import { planFlyOver, viewOfFlyOver, type FlyOver } from '../highlights/fly-over';
import { shotsOfHighlight } from '../highlights/shots';
import { clamp, lerp, wrapAngle } from '../maths';
import type { Playback } from '../playback/playback';
import { toSeconds } from '../time';
import type { Clip } from './clip';
import type { Segment } from './segments';

export interface Camera {
  view: CameraView;
  subject: number | null;
}

const STEP_TICKS = 2;
/** A fly-over takes this long, and cards that follow one another share one. */
const FLY_OVER_SECONDS = 36;

export class FilmCrew {
  private readonly clips: Clip[];
  /** For the first clips. Each depends on those before it, which it avoids repeating. */
  private readonly shots: ForesightShot[][] = [];
  private readonly tracks = new Map<ForesightShot, CameraView[]>();
  private pass: FlyOver | null = null;

  constructor(
    private readonly playback: Playback,
    private readonly segments: readonly Segment[],
  ) {
    this.clips = segments.filter((segment) => segment.kind === 'clip');
  }

  /** Until a mech drops, the camera waits where its shot will open. It moves the playback. */
  filmClip(clip: Clip, tick: number): Camera {
    const shots = this.shotsOf(clip);
    const { fromTick, untilTick } = clip.highlight;
    // All of them now, behind the wipe, so that no frame in the clip has to wait.
    const filmed = shots.map((shot, index) => {
      return { shot, track: this.trackOf(shot, shots[index + 1]?.fromTick ?? untilTick) };
    });
    const current = filmed.findLast(({ shot }) => shot.fromTick <= tick) ?? filmed[0];
    if (!current) return this.overhead(toSeconds(tick - fromTick));
    const { shot, track } = current;
    const steps = clamp((tick - shot.fromTick) / STEP_TICKS, 0, track.length - 1);
    const view = blended(
      itemAt(track, Math.floor(steps)),
      itemAt(track, Math.ceil(steps)),
      steps % 1,
    );
    return { view, subject: shot.subject };
  }

  flyOver(card: Segment, elapsedSeconds: number): Camera {
    const { startTick = 0, ticks = 0 } =
      this.segments.findLast((each) => each.kind === 'clip' && each.startTick < card.startTick) ??
      {};
    return this.overhead(toSeconds(card.startTick - startTick - ticks) + elapsedSeconds);
  }

  private overhead(seconds: number): Camera {
    this.pass ??= planFlyOver(this.playback.mission, 0);
    const view = viewOfFlyOver(this.pass, Math.min(1, seconds / FLY_OVER_SECONDS));
    return { view, subject: null };
  }

  private shotsOf(clip: Clip): ForesightShot[] {
    const { shots, clips, playback } = this;
    const index = clips.indexOf(clip);
    for (const { highlight } of clips.slice(shots.length, index + 1))
      shots.push(shotsOfHighlight(playback, highlight, shots.flat()));
    return itemAt(shots, index);
  }

  private trackOf(shot: ForesightShot, untilTick: number): CameraView[] {
    const { playback, tracks } = this;
    const known = tracks.get(shot);
    if (known) return known;
    const track: CameraView[] = [];
    let take: Take | null = null;
    for (let tick = shot.fromTick; tick < untilTick + STEP_TICKS; tick += STEP_TICKS) {
      playback.seek(tick);
      take = filmShot(playback.world, shot, tick, undefined, take);
      track.push(take.view);
    }
    tracks.set(shot, track);
    return track;
  }
}

function blended(from: CameraView, to: CameraView, share: number): CameraView {
  const along = (axis: 'x' | 'y' | 'z'): number => lerp(from.eye[axis], to.eye[axis], share);
  return {
    eye: { x: along('x'), y: along('y'), z: along('z') },
    yaw: from.yaw + wrapAngle(to.yaw - from.yaw) * share,
    pitch: lerp(from.pitch, to.pitch, share),
    fieldOfView: lerp(from.fieldOfView, to.fieldOfView, share),
  };
}
