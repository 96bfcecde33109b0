// Another host's mech: reckoned from its updates, and eased toward each correction.
import type { Gait } from '@podbay/formats';
import { distance, wrapAngle } from '../maths';
import type { Body } from '../mech/gait';
import { reckon, type Motion, type Pose } from './reckon';

/** A correction fades to a third in this long. */
const EASE_TICKS = 5;
/** A larger one is a mech put somewhere else, and is not eased. */
const MAX_EASED_METRES = 40;

type Correction = Pick<Pose, 'x' | 'y' | 'z' | 'heading' | 'twist' | 'elevation'>;

export class Replicant {
  /** The gait before this one and when it changed, for blending from one clip to the next. */
  gaitBefore: { gait: Gait; stride: number; untilTick: number } | null = null;
  private error: Correction | null = null;
  private correctedTick = 0;

  constructor(public motion: Motion) {}

  correct(motion: Motion, tick: number, eased: boolean): void {
    const [shown, truth] = [this.poseAt(tick), reckon(motion, tick)];
    if (shown.gait !== motion.gait) {
      this.gaitBefore = { gait: shown.gait, stride: shown.stride, untilTick: tick };
    }
    this.motion = motion;
    this.correctedTick = tick;
    this.error =
      eased && distance(shown, truth) < MAX_EASED_METRES
        ? {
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
    const pose: Body = reckon(this.motion, tick);
    const { error } = this;
    if (!error) return pose;
    const left = Math.exp(-Math.max(0, tick - this.correctedTick) / EASE_TICKS);
    pose.x += error.x * left;
    pose.y += error.y * left;
    pose.z += error.z * left;
    pose.heading += error.heading * left;
    pose.twist += error.twist * left;
    pose.elevation += error.elevation * left;
    return pose;
  }
}
