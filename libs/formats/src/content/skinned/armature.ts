// The skeleton that the rules and the stand-in know a model by. A few joints carry all of its pieces,
// and as it stands every piece's frame is the mech's own.
import { Vector3 } from 'three/src/math/Vector3.js';
import { itemAt } from '../../invariant';
import type { Segment } from '../skeleton';
import type { Zone } from '../zones';
import type { Anatomy, Piece } from './anatomy';
import type { Site } from './sites';
import { boundsOf, middleOf, type Stance } from './stance';

export interface Leg {
  joint: number;
  foot: number;
  metres: number;
}

export class Armature {
  static readonly ROOT = 0;
  readonly skeleton: Segment[] = [];
  readonly torsoJoint: number;
  readonly gunJoints: readonly number[];
  /** The left, and then the right. */
  readonly legs: readonly Leg[];
  private readonly pieceSegments: readonly number[];
  /** Where each segment is, as the mech stands. */
  private readonly places: Vector3[] = [];

  constructor(
    stance: Stance,
    private readonly anatomy: Anatomy,
    zones: readonly Zone[],
  ) {
    const { pieces, guns } = anatomy;
    const jointOf = (bone: number): Vector3 => itemAt(stance.bones, bone).joint;
    const root = this.add('jointroot', null, new Vector3(), 'balltranslate');
    this.torsoJoint = this.add('jointtorso', root, jointOf(stance.waist), 'ball');
    this.gunJoints = guns.map((bone) => {
      const parent = stance.lineOf(bone).includes(stance.waist) ? this.torsoJoint : root;
      return this.add(`jointgun${bone}`, parent, jointOf(bone), 'hingex');
    });
    const sideOf = ({ zone, twists }: Piece): Zone['leg'] =>
      twists ? null : itemAt(zones, zone).leg;
    this.legs = (['left', 'right'] as const).map((side) => {
      const own = pieces.filter((piece) => sideOf(piece) === side);
      const metres = Math.max(boundsOf(own).max.y, stance.height / 4);
      const joint = this.add(`joint${side}leg`, root, middleOf(...own).setY(metres), 'hingex');
      return { joint, foot: this.add(`site${side}foot`, joint, middleOf(...own).setY(0)), metres };
    });
    const carrierOf = (piece: Piece): number => {
      if (piece.gun !== null) return itemAt(this.gunJoints, guns.indexOf(piece.gun));
      if (sideOf(piece)) return itemAt(this.legs, Number(sideOf(piece) === 'right')).joint;
      return piece.twists ? this.torsoJoint : root;
    };
    this.pieceSegments = pieces.map((piece) => {
      const { name } = itemAt(stance.card.facts.nodes, piece.bone);
      return this.add(`bone ${name}`, carrierOf(piece), new Vector3(), null, piece.zone);
    });
  }

  segmentOf(piece: Piece): number {
    return itemAt(this.pieceSegments, this.anatomy.pieces.indexOf(piece));
  }

  addSite(name: string, { piece, point }: Site): number {
    return this.add(name, this.segmentOf(piece), point);
  }

  private add(
    name: string,
    parent: number | null,
    place: Vector3,
    type: Segment['type'] = null,
    zone: number | null = null,
  ): number {
    const from = parent === null ? new Vector3() : itemAt(this.places, parent);
    const translation = place.clone().sub(from).toArray();
    this.skeleton.push({ name, parent, type, zone, translation, rotation: [0, 0, 0] });
    return this.places.push(place) - 1;
  }
}
