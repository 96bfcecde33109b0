// What walls stop and what shots strike, fitted round a model's pieces.
import { Box3 } from 'three/src/math/Box3.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { itemAt } from '../../invariant';
import type { HitSolid, Vehicle } from '../vehicle';
import type { Anatomy } from './anatomy';
import { boundsOf } from './stance';

/** As on the shipped mechs, an arm may brush a wall. Bots plan for nothing broader than `most`. */
const BODY_RADIUS = { shareOfReach: 0.8, least: 1.5, most: 4.5 };
/** A solid that no piece fills stands this far out of the one round it, so that it can be struck. */
const PROUD_METRES = 0.1;

export function fitBody({ pieces }: Anatomy, height: number): Vehicle['body'] {
  const { min, max } = boundsOf(pieces);
  const radius = BODY_RADIUS.shareOfReach * Math.max(-min.x, max.x, -min.z, max.z);
  return { radius: Math.min(Math.max(radius, BODY_RADIUS.least), BODY_RADIUS.most), height };
}

/** The torso's comes first. A zone with no piece lies where it does on the mech that this is like. */
export function fitSolids(anatomy: Anatomy, like: Vehicle): HitSolid[] {
  const { pieces, torsoZone } = anatomy;
  const blockOf = (box: Box3, zone: number, twists: boolean): HitSolid => {
    const { x, y, z } = box.getSize(new Vector3()).addScalar(0.01);
    const middle = box.getCenter(new Vector3());
    const position = [middle.x, box.min.y, middle.z] as const;
    const { name } = itemAt(like.zones, zone);
    return { name, shape: 'block', position, width: x, height: y, depth: z, yaw: 0, zone, twists };
  };
  return [...new Set([torsoZone, ...like.zones.keys()])].flatMap((zone) => {
    const own = pieces.filter((piece) => piece.zone === zone);
    return [true, false].flatMap((twists) => {
      const box = boundsOf(own.filter((piece) => piece.twists === twists));
      const theirs = like.hitSolids.filter((each) => each.zone === zone && each.twists === twists);
      if (own.length === 0 && theirs.length > 0) {
        const { min, max } = boxRound(theirs);
        box.setFromPoints([min, max].map((corner) => likePlace(corner, twists, anatomy, like)));
        box.expandByScalar(PROUD_METRES);
      }
      return box.isEmpty() ? [] : blockOf(box, zone, twists);
    });
  });
}

/** From a place on the other mech to the same place on this, above the waist or below it. */
export function likePlace(
  point: Vector3,
  twists: boolean,
  { pieces }: Anatomy,
  { hitSolids }: Vehicle,
): Vector3 {
  const half = hitSolids.filter((solid) => solid.twists === twists);
  const shares = boxRound(half.length > 0 ? half : hitSolids).getParameter(point, new Vector3());
  const box = boundsOf(pieces.filter((piece) => piece.twists === twists));
  return shares.multiply(box.getSize(new Vector3())).add(box.min);
}

function boxRound(solids: readonly HitSolid[]): Box3 {
  const corners = solids.flatMap((solid) => {
    const [x, z] =
      'radius' in solid ? [solid.radius, solid.radius] : [solid.width / 2, solid.depth / 2];
    const base = new Vector3(...solid.position);
    return [new Vector3(-x, 0, -z).add(base), new Vector3(x, solid.height, z).add(base)];
  });
  return new Box3().setFromPoints(corners);
}
