// Poses a skeleton: its clips blended, its torso twisted and its guns pitched.
import { itemAt, type Clip, type Gait, type Vehicle } from '@podbay/formats';
import { clamp, frameOfStride, runShare, toTicks, type Pose, type Replicant } from '@podbay/sim';
import { Euler, Matrix4, Vector3 } from 'three';

export const CROSS_FADE_TICKS = toTicks(0.22);

/** Standing at the origin, and facing -Z. */
export const AT_REST: Pose = {
  ...{ x: 0, y: 0, z: 0, heading: 0, twist: 0, elevation: 0 },
  ...{ speed: 0, targetSpeed: 0, acceleration: 0, climbRate: 0 },
  ...{ turnRate: 0, twistRate: 0, elevationRate: 0 },
  ...{ gait: 'stand', stride: 0, strideRate: 0, look: 'forward' },
};

const angles = new Euler(0, 0, 0, 'YXZ');
const root = new Matrix4();

export class Rig {
  /** Where each segment is in the world, as last posed. */
  readonly frames: readonly Matrix4[];
  private readonly rotations: readonly Vector3[];
  private readonly rootShift = new Vector3();

  constructor(private readonly vehicle: Vehicle) {
    this.frames = vehicle.skeleton.map(() => new Matrix4());
    this.rotations = vehicle.skeleton.map(() => new Vector3());
  }

  /** `recoilOf` says how many metres a gun joint has been thrown back. */
  pose(
    pose: Pose,
    before: Replicant['gaitBefore'],
    tick: number,
    recoilOf: (joint: number) => number = () => 0,
  ): void {
    const { skeleton, torsoJoint, art } = this.vehicle;
    skeleton.forEach(({ rotation }, index) => itemAt(this.rotations, index).set(...rotation));
    this.rootShift.set(0, 0, 0);

    const faded = before ? clamp((tick - before.untilTick) / CROSS_FADE_TICKS, 0, 1) : 1;
    if (before) this.addGait(before.gait, before.stride, pose.speed, 1 - faded);
    this.addGait(pose.gait, pose.stride, pose.speed, faded);
    itemAt(this.rotations, torsoJoint).y += pose.twist;
    for (const joint of art.gunJoints) itemAt(this.rotations, joint).x += pose.elevation;

    const { x, y } = this.rootShift;
    root.makeRotationY(pose.heading).setPosition(pose.x, pose.y, pose.z);
    skeleton.forEach(({ parent, translation: [tranX, tranY, tranZ] }, index) => {
      const frame = itemAt(this.frames, index);
      frame.makeRotationFromEuler(angles.setFromVector3(itemAt(this.rotations, index)));
      if (parent === null) frame.setPosition(tranX + x, tranY + y, tranZ);
      else
        frame.setPosition(
          tranX,
          tranY,
          tranZ + (art.gunJoints.includes(index) ? recoilOf(index) : 0),
        );
      frame.premultiply(parent === null ? root : itemAt(this.frames, parent));
    });
  }

  locate(segment: number, target: Vector3): Vector3 {
    return target.setFromMatrixPosition(itemAt(this.frames, segment));
  }

  private addGait(gait: Gait, stride: number, speed: number, weight: number): void {
    const { clips, drive } = this.vehicle;
    const running = gait === 'walk' ? runShare(drive, speed) : 0;
    this.addClip(clips[gait], stride, weight * (1 - running), gait !== 'fall');
    this.addClip(clips.run, stride, weight * running, true);
  }

  private addClip(clip: Clip, stride: number, weight: number, loops: boolean): void {
    if (weight === 0) return;
    const { frames } = clip;
    const reached = frameOfStride(clip, stride);
    const first = Math.floor(reached);

    for (let index = first; index <= first + 1; index++) {
      const share = weight * (1 - Math.abs(reached - index));
      const key = itemAt(
        frames,
        loops ? index % frames.length : Math.min(index, frames.length - 1),
      );
      this.rootShift.x += key.sway * share;
      this.rootShift.y += key.lift * share;
      for (const [joint, [x, y, z]] of key.rotations) {
        const rotation = itemAt(this.rotations, joint);
        rotation.set(rotation.x + x * share, rotation.y + y * share, rotation.z + z * share);
      }
    }
  }
}
