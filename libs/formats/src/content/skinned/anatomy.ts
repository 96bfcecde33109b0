// Sorts a model's bones into the pieces that are drawn, each with its zone and what it turns with.
import { Vector3 } from 'three/src/math/Vector3.js';
import { itemAt } from '../../invariant';
import type { NotationReader } from '../../notation/reader';
import type { Vehicle } from '../vehicle';
import { MAX_DRAWN_JOINTS } from '../vehicle-art';
import { boundsOf, middleOf, type Stance } from './stance';

/** Below the waist, a bone whose middle is this share of the height to one side is of that leg. */
const LEG_OFFSET_SHARE = 0.04;

export interface Piece {
  bone: number;
  zone: number;
  twists: boolean;
  /** The bone that pitches it with elevation. */
  gun: number | null;
  /** With those of the small bones that ride on it. */
  hull: Vector3[];
}

export interface Anatomy {
  pieces: readonly Piece[];
  /** For each bone: the piece that it is, or rides on. */
  pieceOfBone: readonly number[];
  guns: readonly number[];
  /** The zone of whatever twists and is given no other. */
  torsoZone: number;
}

export function readAnatomy(file: NotationReader, stance: Stance, like: Vehicle): Anatomy {
  const guns = stance.findBones(file.get('bones').optional('guns'));
  const named = new Map(
    (file.optional('zones')?.all() ?? []).flatMap((value) => {
      const zone = value.indexIn(like.zones, value.key.toLowerCase());
      return stance.findBones(value).map((bone) => [bone, zone] as const);
    }),
  );
  const vitalZone = like.zones.findIndex(({ vital }) => vital);
  const torsoZone = itemAt(like.skeleton, like.torsoJoint).zone ?? vitalZone;
  const hip = like.hitSolids.find(({ zone, twists }) => !twists && itemAt(like.zones, zone).vital);

  const lowerZoneOf = (bone: number): number => {
    const { x } = middleOf(itemAt(stance.bones, bone));
    const leg = like.zones.findIndex((zone) => zone.leg === (x < 0 ? 'left' : 'right'));
    const isLeg = leg >= 0 && Math.abs(x) > LEG_OFFSET_SHARE * stance.height;
    return isLeg ? leg : (hip?.zone ?? vitalZone);
  };
  const drawn = drawnBones(stance, [stance.waist, ...guns, ...named.keys()]);
  const pieces = drawn.map((bone): Piece => {
    const line = stance.lineOf(bone);
    const twists = line.includes(stance.waist);
    const [zone] = line.flatMap(
      (each) => named.get(each) ?? (each === stance.waist ? torsoZone : []),
    );
    const gun = line.find((each) => guns.includes(each)) ?? null;
    return { bone, zone: zone ?? lowerZoneOf(bone), twists, gun, hull: [] };
  });
  const pieceOfBone = stance.bones.map(({ hull }, bone) => {
    const carrier = stance.lineOf(bone).find((each) => drawn.includes(each));
    const piece = carrier === undefined ? 0 : drawn.indexOf(carrier);
    itemAt(pieces, piece).hull.push(...hull);
    return piece;
  });

  if (pieces.every(({ twists }) => twists) || !pieces.some(({ twists }) => twists)) {
    throw file.get('bones').get('twist').expected('a bone that carries the torso but not the legs');
  }
  return { pieces, pieceOfBone, guns, torsoZone };
}

/** Where there are too many: those that must move by themselves, and then the largest. */
function drawnBones(stance: Stance, named: readonly number[]): number[] {
  const hasHull = (bone: number): boolean => itemAt(stance.bones, bone).hull.length > 0;
  const rankOf = (bone: number): number => {
    const line = stance.lineOf(bone);
    const carrier = line.findIndex((each, place) => place > 0 && hasHull(each));
    const isFree = carrier < 0 || line.slice(0, carrier).some((each) => named.includes(each));
    const span = boundsOf([itemAt(stance.bones, bone)])
      .getSize(new Vector3())
      .length();
    return span + (isFree ? stance.height : 0);
  };
  return [...stance.bones.keys()]
    .filter(hasHull)
    .map((bone) => ({ bone, rank: rankOf(bone) }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MAX_DRAWN_JOINTS)
    .map(({ bone }) => bone);
}
