// Poses a skinned mech by its model's own clips. The joints that carry its pieces turn as on any mech.
import { itemAt, Posture, type Clip, type Model, type Skin, type Vehicle } from '@podbay/formats';
import { frameOfStride, type Pose, type Replicant } from '@podbay/sim';
import { Matrix4, Vector3 } from 'three';
import { Rig } from '../rig';

const [placing, step, turn] = [new Matrix4(), new Matrix4(), new Matrix4()];
const [pivot, turnedPivot] = [new Vector3(), new Vector3()];

/** As the mech stands, which is how its pieces are built. */
export function standingPosture(model: Model, { standClip }: Skin): Posture {
  return new Posture(model).add(model.clips[standClip ?? -1], 0).settle();
}

export class SkinnedRig extends Rig {
  private readonly posture: Posture;
  private readonly fit: Matrix4;
  /** For each piece: from the mech's frame as it stands, to its node's. */
  private readonly unbinds: readonly Matrix4[];
  /** By each joint that turns pieces: what it does to them, in the mech's frame. */
  private readonly turns: ReadonlyMap<number, Matrix4>;
  /** How far the clips have moved the whole model. */
  private readonly travelled = new Vector3();

  constructor(
    vehicle: Vehicle,
    private readonly skin: Skin,
    private readonly model: Model,
  ) {
    super(vehicle);
    const posture = (this.posture = standingPosture(model, skin));
    const fit = (this.fit = new Matrix4().fromArray(skin.fit));
    this.unbinds = skin.pieceNodes.map((node) =>
      fit.clone().multiply(itemAt(posture.worlds, node)).invert(),
    );
    const joints = [vehicle.torsoJoint, ...vehicle.art.gunJoints];
    this.turns = new Map(joints.map((joint) => [joint, new Matrix4()]));
  }

  override pose(
    pose: Pose,
    before: Replicant['gaitBefore'],
    tick: number,
    recoilOf: (joint: number) => number = () => 0,
  ): void {
    const { skeleton, art } = this.vehicle;
    this.travelled.setScalar(0);
    super.pose(pose, before, tick);
    this.posture.settle();
    placing.makeTranslation(this.travelled.negate()).multiply(this.fit);
    this.aim(pose, recoilOf);

    art.pieces.forEach(({ segment }, piece) => {
      const frame = itemAt(this.frames, segment).copy(itemAt(this.frames, 0));
      const carrier = this.turns.get(itemAt(skeleton, segment).parent ?? 0);
      if (carrier) frame.multiply(carrier);
      const node = itemAt(this.posture.worlds, itemAt(this.skin.pieceNodes, piece));
      frame.multiply(placing).multiply(node).multiply(itemAt(this.unbinds, piece));
    });
  }

  protected override addClip(clip: Clip, stride: number, weight: number, loops: boolean): void {
    const { take, frames } = clip;
    if (!take || weight === 0) return;
    if (take.isTilted) super.addClip(clip, stride, weight, loops);
    const { clips } = this.model;
    const reached = take.start + (take.direction * frameOfStride(clip, stride)) / frames.length;
    const share = loops ? reached - Math.floor(reached) : reached;
    this.posture.add(clips[take.clip ?? -1], share, weight * take.weight);
    this.posture.add(clips[this.skin.standClip ?? -1], 0, weight * (1 - take.weight));
    this.travelled.addScaledVector(pivot.fromArray(take.travel), share * weight * take.weight);
  }

  /** About the mech's own axes, as its sight is, however a clip leans it. A fall straightens it. */
  private aim({ gait, stride, twist, elevation }: Pose, recoilOf: (joint: number) => number): void {
    const { skeleton, torsoJoint, art } = this.vehicle;
    const upright = gait === 'fall' ? 1 - stride : 1;
    const twisted = this.turnAbout(this.skin.waistNode, turn.makeRotationY(twist * upright));
    this.turns.get(torsoJoint)?.copy(twisted);

    art.gunJoints.forEach((joint, gun) => {
      let recoil = 0;
      for (const { segment } of art.pieces) {
        if (itemAt(skeleton, segment).parent === joint)
          recoil = Math.max(recoil, recoilOf(segment));
      }
      const node = itemAt(this.skin.gunNodes, gun);
      const pitched = this.turnAbout(node, turn.makeRotationX(elevation * upright));
      pitched.premultiply(step.makeTranslation(0, 0, recoil));
      const carrier = this.turns.get(itemAt(skeleton, joint).parent ?? 0);
      this.turns.get(joint)?.copy(carrier ? pitched.premultiply(carrier) : pitched);
    });
  }

  /** Moves a rotation's axis to where that node now is. */
  private turnAbout(node: number, rotation: Matrix4): Matrix4 {
    pivot.setFromMatrixPosition(itemAt(this.posture.worlds, node)).applyMatrix4(placing);
    turnedPivot.copy(pivot).applyMatrix4(rotation);
    return rotation.setPosition(pivot.sub(turnedPivot));
  }
}
