// What is in the picture at each moment: the director's shot, an instant replay, or the operator's own.
import { TICKS_PER_SECOND } from '@podbay/formats';
import {
  Cinematographer,
  classicDirector,
  filmShot,
  GRACE_TICKS,
  surveyOf,
  toSeconds,
  type InstantReplay,
  type Take,
  type World,
} from '@podbay/sim';
import type { Moment } from '../overlay/captions';
import type { Broadcast, CameraOperator, Viewpoint } from './broadcast';

export interface Picture extends Omit<Viewpoint, 'shot'> {
  /** An instant replay has a world and a time of its own. */
  world: World;
  moment: Moment;
  speed: number;
  /** The seat that is on camera. */
  subject: number | null;
  replay: InstantReplay | null;
  /** Since the nearest cut into or out of an instant replay, and negative before it. */
  cutSeconds: number | null;
}

/** Further than this from such a cut, nothing marks it. */
const NEAR_CUT_SECONDS = 1;

/** With no frame for this long, as in a hidden tab, the camera is flown for the sound alone. */
const UNDRAWN_TICKS = 15;

export class Camerawork {
  latest: Picture | null = null;
  private readonly classic = classicDirector();
  private readonly cinematographer = new Cinematographer();
  private lastOfReplay: Take | null = null;
  private replayEndTick = -Infinity;

  constructor(readonly broadcast: Broadcast) {}

  film(operator: CameraOperator): Picture {
    return (this.latest = this.pictureAt(momentOf(this.broadcast), operator));
  }

  /** The present moment from where the camera last was, which is near enough for the ears. */
  overhear(operator: CameraOperator): Picture {
    const { latest, broadcast } = this;
    const now = momentOf(broadcast);
    const moment = latest?.replay ? { ...now, tick: broadcast.replay?.tick ?? now.tick } : now;
    if (!latest || Math.abs(moment.tick - latest.moment.tick) > UNDRAWN_TICKS)
      return (this.latest = this.pictureAt(now, operator));
    return { ...latest, moment, speed: latest.replay?.speed ?? broadcast.speed ?? 1 };
  }

  private pictureAt(moment: Moment, operator: CameraOperator): Picture {
    const { broadcast } = this;
    const { world, speed = 1, replay } = broadcast;
    const { tick } = moment;
    const { shot = this.classic.shotAt(world, tick) } = broadcast;
    const directed = this.cinematographer.film(world, shot, tick, operator.elevation);
    const viewpoint = operator.take(world, tick, directed);
    if (replay && viewpoint === directed) return this.filmReplay(replay, moment);

    const view = viewpoint?.view ?? surveyOf(world.mission.map);
    const subject = viewpoint?.shot?.subject ?? null;
    const isMarked = moment.phase === 'running' && tick >= this.replayEndTick;
    const cutSeconds = isMarked ? near(toSeconds(tick - this.replayEndTick)) : null;
    const { instruments, isCovered } = viewpoint ?? {};
    return {
      world,
      moment,
      speed,
      view,
      subject,
      instruments,
      isCovered,
      replay: null,
      cutSeconds,
    };
  }

  private filmReplay(replay: InstantReplay, moment: Moment): Picture {
    const { world, tick, shot, speed, elapsedSeconds, remainingSeconds } = replay;
    const { view } = (this.lastOfReplay = filmShot(
      world,
      shot,
      tick,
      undefined,
      this.lastOfReplay,
    ));
    const cutSeconds = near(elapsedSeconds < remainingSeconds ? elapsedSeconds : -remainingSeconds);
    this.replayEndTick = Math.round(moment.tick + remainingSeconds * TICKS_PER_SECOND);
    const { subject } = shot;
    return { world, moment: { ...moment, tick }, speed, view, subject, replay, cutSeconds };
  }
}

function near(seconds: number): number | null {
  return Math.abs(seconds) < NEAR_CUT_SECONDS ? seconds : null;
}

/** A live clock runs on after the end, but the picture comes to rest. */
function momentOf(broadcast: Broadcast): Moment {
  const now = broadcast.now();
  const endTick = broadcast.world.schedule?.endTick ?? 0;
  return { ...now, tick: Math.min(now.tick, endTick + GRACE_TICKS) };
}
