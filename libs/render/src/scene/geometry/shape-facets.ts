// Builds a shape: every copy of every primitive, as facets and lamps in one frame.
import type { Insignia, Primitive, Shape, ShapeUse } from '@podbay/formats';
import { between, seededRandom, type Random } from '@podbay/sim';
import { Euler, Matrix4, Quaternion, Triangle, Vector3, type Color } from 'three';
import { colorOf } from '../shading/color';
import { areaOf, jitterAt, roughen, type Corner, type Facet } from './facet';
import { formOf } from './forms';

export interface Lamp {
  point: Vector3;
  radius: number;
  color: Color;
}

export interface Build {
  facets: Facet[];
  /** Those that are left out from afar. */
  nearFacets: Facet[];
  /** Those that stand in for them there. */
  farFacets: Facet[];
  lamps: Lamp[];
}

/** What a part takes from the parts that use it. */
type Drawing = Pick<Primitive, 'near' | 'far' | 'unlit'>;

const MIRROR = new Matrix4().makeScale(-1, 1, 1);
const UP = new Vector3(0, 1, 0);

export function buildShape(
  shape: Shape | null,
  frame = new Matrix4(),
  insignia: Partial<Record<Insignia, Shape>> = {},
): Build {
  const build: Build = { facets: [], nearFacets: [], farFacets: [], lamps: [] };
  const random = seededRandom(...frame.elements.map(Math.round));

  const add = ({ parts }: Shape, parent: Matrix4, outer: Drawing): void => {
    for (const part of parts) {
      const near = outer.near || part.near;
      const far = outer.far || part.far;
      const unlit = outer.unlit || part.unlit;
      if (near && far) continue;
      const level = near ? build.nearFacets : far ? build.farFacets : build.facets;
      for (const placing of placingsOf(part, random)) {
        placing.premultiply(parent);
        if (part.kind === 'use') {
          const used = typeof part.shape === 'string' ? insignia[part.shape] : part.shape;
          if (used) add(used, placing, { near, far, unlit });
        } else if (part.kind === 'lamp') {
          build.lamps.push(lampOf(part, placing));
        } else {
          level.push(...facetsOf(part, placing, random, unlit));
        }
      }
    }
  };
  if (shape) add(shape, frame, { near: false, far: false, unlit: false });
  return build;
}

/** All that are seen from near by. */
export function allFacets({ facets, nearFacets }: Build): Facet[] {
  return [...facets, ...nearFacets];
}

function placingsOf(part: Primitive | ShapeUse, random: Random): Matrix4[] {
  const { row, scatter, mirror, around } = part;
  const times = <T>(length: number, make: (index: number) => T): T[] =>
    Array.from({ length }, (_, index) => make(index));

  const placed = (index: number): Matrix4 => {
    const at = new Vector3(...part.at).addScaledVector(new Vector3(...row.step), index);
    const turn = new Quaternion().setFromEuler(new Euler(...part.turn, 'YXZ'));
    const size = new Vector3(...part.size);
    if (scatter) {
      at.x += between(random, -1, 1) * scatter.reachX;
      at.z += between(random, -1, 1) * scatter.reachZ;
      turn.premultiply(new Quaternion().setFromAxisAngle(UP, random() * 2 * Math.PI));
      size.multiplyScalar(between(random, 0.7, 1.3));
    }
    return new Matrix4().compose(at, turn, size);
  };
  const sector = (turn: number): Matrix4[] =>
    times(row.count, (index) => times(scatter?.count ?? 1, () => placed(index)))
      .flat()
      .flatMap((placing) => (mirror ? [placing, placing.clone().premultiply(MIRROR)] : [placing]))
      .map((placing) => placing.premultiply(new Matrix4().makeRotationY(turn)));
  return times(around, (index) => sector((index / around) * 2 * Math.PI)).flat();
}

function facetsOf(part: Primitive, placing: Matrix4, random: Random, unlit: boolean): Facet[] {
  const { material } = part;
  const form = formOf(part);
  const heights = form.flat().map(({ y }) => y);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const isMirrored = placing.determinant() < 0;
  const [copyTone, facing] = [between(random, -1, 1), new Vector3()];
  const corner = (point: Vector3): Corner => ({
    point: roughen(point.clone().applyMatrix4(placing), material.rough),
    rise: high > low ? (point.y - low) / (high - low) : 0,
  });

  const facets = form.map(([a, b, c]): Facet => ({
    corners: isMirrored ? [corner(c), corner(b), corner(a)] : [corner(a), corner(b), corner(c)],
    material,
    unlit,
    partMetres: 0,
    // By its normal, so that the triangles of one flat face agree.
    tone: (copyTone + jitterAt(Triangle.getNormal(a, b, c, facing))) / 2,
  }));
  // A convex solid shows a quarter of its surface, on average.
  const shown = part.kind === 'flat' || part.kind === 'disc' ? 1 : 0.25;
  const partMetres = Math.sqrt(shown * facets.reduce((sum, facet) => sum + areaOf(facet), 0));
  for (const facet of facets) facet.partMetres = partMetres;
  return facets;
}

function lampOf({ material }: Primitive, placing: Matrix4): Lamp {
  return {
    point: new Vector3().setFromMatrixPosition(placing),
    radius: placing.getMaxScaleOnAxis(),
    color: colorOf(material.emissive),
  };
}
