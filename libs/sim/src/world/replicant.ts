// Another host's mech: reckoned from its updates, and eased toward each correction.
import type { Gait } from '@podbay/formats';
import { DEGREE, distance, wrapAngle } from '../maths';
import type { Body } from '../mech/gait';
import { toTicks } from '../time';
import { MAX_AHEAD_SECONDS, reckon, type Motion, type Pose } from './reckon';

/** How a world's replicants take their corrections. */
export interface Easing {
  /** A correction fades to a third in this long. */
  fadeTicks: number;
  /** For a while after an update that is later than this, corrections are held to `LIMITS` too. */
  lateTicks: number;
  /** A larger correction is a mech put somewhere else, and is not eased. */
  maxMetres: number;
  /** How long a mech goes on after its last update. */
  aheadSeconds: number;
}

/** For those who watch: a camera that rides on a mech never jerks. */
export const GENTLE: Easing = {
  fadeTicks: 5,
  // Any later, and fading away a reversed turn would swing a mech at over three times its rate.
  lateTicks: 4,
  maxMetres: 40,
  aheadSeconds: MAX_AHEAD_SECONDS,
};

/** For those who aim: what would be gone in a tick is gone by the next picture, and the rest glides. */
export const BRISK: Easing = {
  fadeTicks: 0,
  lateTicks: -Infinity,
  maxMetres: 60,
  aheadSeconds: 2.5,
};

/** In a tick: about as fast as a mech walks and turns. */
const LIMITS = { metres: 0.2, heading: 1.5 * DEGREE, torso: 2 * DEGREE };
/** Long enough to glide the furthest that is eased. */
const GLIDE_TICKS = toTicks(5);

type Correction = Pick<Pose, 'x' | 'y' | 'z' | 'heading' | 'twist' | 'elevation'> & {
  metres: number;
};

export class Replicant {
  /** The gait before this one and when it changed, for blending from one clip to the next. */
  gaitBefore: { gait: Gait; stride: number; untilTick: number } | null = null;
  private error: Correction | null = null;
  private correctedTick = 0;
  private glideUntilTick = 0;

  constructor(
    public motion: Motion,
    private readonly easing = GENTLE,
  ) {}

  correct(motion: Motion, tick: number, eased: boolean): void {
    const shown = this.poseAt(tick);
    const truth = reckon(motion, tick, this.easing.aheadSeconds);
    if (shown.gait !== motion.gait) {
      this.gaitBefore = { gait: shown.gait, stride: shown.stride, untilTick: tick };
    }
    this.motion = motion;
    this.correctedTick = tick;
    if (eased && tick - motion.tick > this.easing.lateTicks)
      this.glideUntilTick = tick + GLIDE_TICKS;
    const metres = distance(shown, truth);
    this.error =
      eased && metres < this.easing.maxMetres
        ? {
            metres,
            x: shown.x - truth.x,
            y: shown.y - truth.y,
            z: shown.z - truth.z,
            heading: wrapAngle(shown.heading - truth.heading),
            twist: shown.twist - truth.twist,
            elevation: shown.elevation - truth.elevation,
          }
        : null;
  }

  poseAt(tick: number): Pose {
    const { error, easing } = this;
    const pose: Body = reckon(this.motion, tick, easing.aheadSeconds);
    if (!error) return pose;
    // Until time has passed none of it goes, so corrections that come together add up to one.
    const ticks = Math.max(0, tick - this.correctedTick);
    const faded = ticks === 0 ? 1 : Math.exp(-ticks / easing.fadeTicks);
    const glided = this.correctedTick < this.glideUntilTick ? ticks : Infinity;
    const left = shareLeft(error.metres, LIMITS.metres, glided, faded);
    pose.x += error.x * left;
    pose.y += error.y * left;
    pose.z += error.z * left;
    pose.heading += error.heading * shareLeft(error.heading, LIMITS.heading, glided, faded);
    pose.twist += error.twist * shareLeft(error.twist, LIMITS.torso, glided, faded);
    pose.elevation += error.elevation * shareLeft(error.elevation, LIMITS.torso, glided, faded);
    return pose;
  }
}

/** What fading leaves of an error, or what gliding at `limit` a tick does if that is more. */
function shareLeft(error: number, limit: number, ticks: number, faded: number): number {
  const size = Math.abs(error);
  return size > limit ? Math.max(faded, 1 - (limit * ticks) / size) : faded;
}
