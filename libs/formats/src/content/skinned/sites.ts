// Where a model's eye and muzzles are: on the bones that are named, or else where they look right.
import { Vector3 } from 'three/src/math/Vector3.js';
import { HULL_DIRECTIONS } from '../../assets/model/rig-facts';
import { itemAt } from '../../invariant';
import { parseNumber, type NotationReader, type Value } from '../../notation/reader';
import { REAR_SITES } from '../skeleton';
import type { Vehicle } from '../vehicle';
import type { Anatomy, Piece } from './anatomy';
import { likePlace } from './fitted-solids';
import { middleOf, type Stance } from './stance';

/** Whatever is this near to being foremost on an arm is its muzzle. */
const MUZZLE_DEPTH_METRES = 0.25;
/** Any further from the mech's axis, and its pilot would see through a wall that it stands at. */
const EYE_SHARE_OF_RADIUS = 0.75;

export interface Site {
  point: Vector3;
  piece: Piece;
}

export class Sites {
  constructor(
    private readonly file: NotationReader,
    private readonly stance: Stance,
    private readonly anatomy: Anatomy,
    private readonly like: Vehicle,
  ) {}

  eye(bodyRadius: number): Site {
    const bone = this.file.get('bones').optional('eye');
    const { point, piece } = bone ? this.onBone(bone, -1) : this.likeSegment(this.like.eyeSite);
    const level = point
      .clone()
      .setY(0)
      .clampLength(0, EYE_SHARE_OF_RADIUS * bodyRadius);
    return { point: level.setY(point.y), piece };
  }

  /** By name: each that a subsystem fires from, but for any that neither file has. */
  muzzles(): Map<string, Site> {
    const { subsystems, subsystemDefaults, zones, skeleton } = this.like;
    const muzzles = new Map<string, Site>();
    for (const page of subsystems) {
      const name = page.all('site')[0]?.name;
      if (name === undefined) continue;
      const zone = (page.optional('zone') ?? subsystemDefaults.get('zone')).indexIn(zones);
      const bone = this.file.optional('sites')?.optional(name);
      const segment = skeleton.findIndex((each) => each.name === name);
      const end = REAR_SITES.includes(name) ? 1 : -1;
      if (bone) muzzles.set(name, this.onBone(bone, end));
      else if (segment >= 0) muzzles.set(name, this.onArm(zone, end) ?? this.likeSegment(segment));
    }
    return muzzles;
  }

  /** An arm smokes from its stump, which stays on the torso. */
  smoke(zone: number): Site {
    const { smokeSite, lostJoints } = itemAt(this.like.art.damage, zone);
    const own = this.anatomy.pieces.filter((piece) => piece.zone === zone);
    const [largest] = own;
    if (!largest) return this.likeSegment(smokeSite);
    if (lostJoints.length === 0) return { point: middleOf(largest), piece: largest };
    const depthOf = ({ bone }: Piece): number => this.stance.lineOf(bone).length;
    const root = own.reduce((best, piece) => (depthOf(piece) < depthOf(best) ? piece : best));
    const { joint, parent } = itemAt(this.stance.bones, root.bone);
    return { point: joint, piece: this.pieceOf(parent ?? root.bone) };
  }

  /** `end` is -1 for the front of the bone, and 1 for its back. */
  private onBone(value: Value, end: number): Site {
    const [name = '', ...rest] = value.words();
    const offset = rest.map(parseNumber);
    if (offset.some(Number.isNaN) || ![0, 3].includes(offset.length)) {
      throw value.expected('a bone, and if need be the X, Y and Z from its joint');
    }
    const bone = this.stance.findBone(value, name);
    const { joint, hull } = itemAt(this.stance.bones, bone);
    const point =
      offset.length === 0 && hull.length > 0
        ? surfaceToward(hull, new Vector3(0, 0, end))
        : new Vector3(...offset).add(joint);
    return { point, piece: this.pieceOf(bone) };
  }

  private onArm(zone: number, end: number): Site | undefined {
    if (itemAt(this.like.art.damage, zone).lostJoints.length === 0) return undefined;
    const reachOf = ({ hull }: Piece): number => Math.max(...hull.map(({ z }) => end * z));
    const [piece] = this.anatomy.pieces
      .filter((each) => each.zone === zone)
      .sort((a, b) => reachOf(b) - reachOf(a));
    if (!piece) return undefined;
    const hull = piece.hull.filter(({ z }) => end * z > reachOf(piece) - MUZZLE_DEPTH_METRES);
    return { point: middleOf({ hull }).setZ(end * reachOf(piece)), piece };
  }

  /** On the skin of the piece that is nearest to where the other mech has that segment. */
  private likeSegment(segment: number): Site {
    const { skeleton, torsoJoint } = this.like;
    const theirs = new Vector3();
    let twists = false;
    // Its joints' angles at rest are left out, since this is only a hint.
    for (let at: number | null = segment; at !== null; at = itemAt(skeleton, at).parent) {
      theirs.add(new Vector3(...itemAt(skeleton, at).translation));
      twists ||= at === torsoJoint;
    }
    const wanted = likePlace(theirs, twists, this.anatomy, this.like);
    const gapOf = ({ point }: Site): number => point.distanceTo(wanted);
    return this.anatomy.pieces
      .filter((piece) => piece.twists === twists)
      .map((piece) => ({
        piece,
        point: surfaceToward(piece.hull, wanted.clone().sub(middleOf(piece))),
      }))
      .reduce((best, site) => (gapOf(site) < gapOf(best) ? site : best));
  }

  private pieceOf(bone: number): Piece {
    return itemAt(this.anatomy.pieces, itemAt(this.anatomy.pieceOfBone, bone));
  }
}

/** Where a line from the middle of a hull leaves it. */
function surfaceToward(hull: Vector3[], way: Vector3): Vector3 {
  const middle = middleOf({ hull });
  const reaches = HULL_DIRECTIONS.filter((along) => way.dot(along) > 0).map((along) => {
    const farthest = Math.max(...hull.map((point) => point.dot(along)));
    return (farthest - middle.dot(along)) / way.dot(along);
  });
  return reaches.length > 0 ? middle.addScaledVector(way, Math.min(...reaches)) : middle;
}
