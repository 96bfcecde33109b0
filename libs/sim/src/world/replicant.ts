// Another host's mech: reckoned from its updates, and eased toward each correction.
import type { Gait } from '@podbay/formats';
import { DEGREE, distance, wrapAngle } from '../maths';
import type { Body } from '../mech/gait';
import { MAX_AHEAD_SECONDS, reckon, type Motion, type Pose } from './reckon';

/** How a world's replicants take their corrections. */
export interface Easing {
  /** The share of an error that is left. `limit` is as much of it as a mech can shed in a tick. */
  left(error: number, limit: number, ticks: number): number;
  /** A larger correction is a mech put somewhere else, and is not eased. */
  maxMetres: number;
  /** How long a mech goes on after its last update. */
  aheadSeconds: number;
}

/** A small correction fades to a third in this long. */
const FADE_TICKS = 5;

/** For those who watch: a camera that rides on a mech never jerks. */
export const GENTLE: Easing = {
  left: (error, limit, ticks) =>
    Math.max(Math.exp(-ticks / FADE_TICKS), glide(error, limit, ticks)),
  maxMetres: 40,
  aheadSeconds: MAX_AHEAD_SECONDS,
};

/** For those who aim: what would be gone in a tick is gone by the next picture, and the rest is a glide. */
export const BRISK: Easing = {
  left: glide,
  maxMetres: 60,
  aheadSeconds: 2.5,
};

/** In a tick: about as fast as a mech walks and turns. */
const LIMITS = { metres: 0.2, heading: 1.5 * DEGREE, torso: 2 * DEGREE };

type Correction = Pick<Pose, 'x' | 'y' | 'z' | 'heading' | 'twist' | 'elevation'> & {
  metres: number;
};

export class Replicant {
  /** The gait before this one and when it changed, for blending from one clip to the next. */
  gaitBefore: { gait: Gait; stride: number; untilTick: number } | null = null;
  private error: Correction | null = null;
  private correctedTick = 0;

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
    const ticks = Math.max(0, tick - this.correctedTick);
    const left = easing.left(error.metres, LIMITS.metres, ticks);
    pose.x += error.x * left;
    pose.y += error.y * left;
    pose.z += error.z * left;
    pose.heading += this.restOf(error.heading, LIMITS.heading, ticks);
    pose.twist += this.restOf(error.twist, LIMITS.torso, ticks);
    pose.elevation += this.restOf(error.elevation, LIMITS.torso, ticks);
    return pose;
  }

  private restOf(radians: number, limit: number, ticks: number): number {
    return radians * this.easing.left(Math.abs(radians), limit, ticks);
  }
}

function glide(error: number, limit: number, ticks: number): number {
  // Corrections that come together must add up, or a burst of small ones would be a leap.
  if (ticks === 0) return 1;
  return error > limit ? Math.max(0, 1 - (limit * ticks) / error) : 0;
}
