// A model as it stands for a mech: scaled to its height, turned to face -Z, and centred on its waist.
import { Box3 } from 'three/src/math/Box3.js';
import { Matrix4 } from 'three/src/math/Matrix4.js';
import { Quaternion } from 'three/src/math/Quaternion.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import type { AssetCard } from '../../assets/card';
import { RIG_LIMITS, type RigFacts } from '../../assets/model/rig-facts';
import { itemAt } from '../../invariant';
import type { NotationReader, Value } from '../../notation/reader';

const HEIGHTS = { min: 4, max: 16 };
/** The yaw that turns each to -Z. */
const FACINGS = { '+z': Math.PI, '-z': 0, '+x': Math.PI / 2, '-x': -Math.PI / 2 };

/** One of the model's nodes, in metres in the mech's own frame. */
export interface Bone {
  parent: number | null;
  joint: Vector3;
  /** Empty when it moves no vertex more than the others do. */
  hull: Vector3[];
}

export class Stance {
  readonly rig: RigFacts;
  readonly height: number;
  /** The clip whose first key this is. With none, it is the model at rest. */
  readonly clip: number | null;
  /** The bone that twists. */
  readonly waist: number;
  readonly bones: readonly Bone[];
  /** From the model's own frame to the mech's. */
  readonly fit: Matrix4;

  constructor(
    readonly card: AssetCard<'model'>,
    file: NotationReader,
  ) {
    const model = file.get('model');
    const { nodes, clips, triangles } = RIG_LIMITS;
    if (!card.facts.rig) {
      const limits = `up to ${nodes} nodes and ${triangles} triangles`;
      throw model.get('model').expected(`a model with 1 to ${clips} clips, and ${limits}`);
    }
    const stand = file.get('clips').optional('stand');
    this.rig = card.facts.rig;
    this.height = model.get('height').number(HEIGHTS);
    this.clip = stand ? this.findClip(stand) : null;
    this.waist = this.findBone(file.get('bones').get('twist'));
    this.bones = card.facts.nodes.map(({ parent }, node) => ({ parent, ...this.unfitted(node) }));

    const { min, max } = boundsOf(this.bones);
    if (max.y - min.y < this.rig.unit) throw model.get('model').expected('a model that is upright');
    const facing = model.optional('facing')?.choice(['+z', '-z', '+x', '-x']) ?? '+z';
    const { x, z } = itemAt(this.bones, this.waist).joint;
    this.fit = new Matrix4()
      .makeRotationY(FACINGS[facing])
      .scale(new Vector3().setScalar(this.height / (max.y - min.y)))
      .multiply(new Matrix4().makeTranslation(-x, -min.y, -z));
    for (const { joint, hull } of this.bones) {
      for (const point of [joint, ...hull]) point.applyMatrix4(this.fit);
    }
  }

  findClip(value: Value): number {
    return value.indexIn(this.card.facts.clips);
  }

  /** A line may name several, so a space in a name is written as an underscore. */
  findBone(value: Value, word = value.name): number {
    const bones = this.card.facts.nodes.map(({ name }) => ({ name: wordOf(name) }));
    return value.indexIn(bones, wordOf(word));
  }

  findBones(value: Value | undefined): number[] {
    return value?.words().map((word) => this.findBone(value, word)) ?? [];
  }

  /** That bone, and then each that carries it. */
  lineOf(bone: number): number[] {
    const { parent } = itemAt(this.bones, bone);
    return parent === null ? [bone] : [bone, ...this.lineOf(parent)];
  }

  /** A move over the floor, as the card gives it, in the mech's frame. */
  metresOf([x, z]: readonly [number, number]): Vector3 {
    const moved = new Vector3(x, 0, z).multiplyScalar(this.rig.unit).applyMatrix4(this.fit);
    return moved.sub(new Vector3().setFromMatrixPosition(this.fit));
  }

  private unfitted(node: number): Omit<Bone, 'parent'> {
    const { unit, bones, clips } = this.rig;
    const pointAt = (counts: number[], at = 0): Vector3 =>
      new Vector3().fromArray(counts, at).multiplyScalar(unit);
    const rest = itemAt(bones, node);
    const start = this.clip === null ? null : itemAt(itemAt(clips, this.clip).start, node);
    const joint = pointAt(start ?? rest.joint);
    const turn = start ? new Quaternion().fromArray(start, 3).normalize() : new Quaternion();
    const hull = Array.from({ length: rest.hull.length / 3 }, (_, point) =>
      pointAt(rest.hull, 3 * point)
        .sub(pointAt(rest.joint))
        .applyQuaternion(turn)
        .add(joint),
    );
    return { joint, hull };
  }
}

export function boundsOf(parts: readonly Pick<Bone, 'hull'>[]): Box3 {
  return new Box3().setFromPoints(parts.flatMap(({ hull }) => hull));
}

export function middleOf(...parts: Pick<Bone, 'hull'>[]): Vector3 {
  return boundsOf(parts).getCenter(new Vector3());
}

export function wordOf(name: string): string {
  return name.replace(/\s+/g, '_');
}
