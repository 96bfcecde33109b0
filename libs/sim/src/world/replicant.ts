// Another host's mech: reckoned from its updates, and eased toward each correction.
import type { Gait } from '@podbay/formats';
import { distance, wrapAngle } from '../maths';
import { reckon, type Motion, type Pose } from './reckon';

/** A correction fades to a third in this long. */
const EASE_TICKS = 5;
/** A larger one is a mech put somewhere else, and is not eased. */
const MAX_EASED_METRES = 40;

const EASED = ['x', 'y', 'z', 'heading', 'twist', 'elevation'] as const;

export class Replicant {
  /** The gait before this one and when it changed, for blending from one clip to the next. */
  gaitBefore: { gait: Gait; stride: number; untilTick: number } | null = null;
  private error: Record<(typeof EASED)[number], number> | null = null;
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
    const pose = reckon(this.motion, tick);
    const { error } = this;
    if (!error) return pose;
    const left = Math.exp(-Math.max(0, tick - this.correctedTick) / EASE_TICKS);
    for (const key of EASED) (pose as typeof error)[key] += error[key] * left;
    return pose;
  }
}
