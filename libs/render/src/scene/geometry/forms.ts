// The triangles of each kind of primitive, at a size of 1. Every solid one is a convex hull.
import { itemAt, type Primitive } from '@podbay/formats';
import { between, lerp, seededRandom } from '@podbay/sim';
import { ShapeUtils, Triangle, Vector2, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { jitterAt, type Corner } from './facet';

type Triangles = readonly (readonly [Vector3, Vector3, Vector3])[];

/** All that the copies of a primitive have in common. */
export interface Form {
  corners: readonly Corner[];
  /** Each has the places of its corners, and a tone by its normal, so that a flat face is of one. */
  faces: readonly { a: number; b: number; c: number; tone: number }[];
}

const SIGNS = [-1, 1];
const ROCK_LEVELS = [0, 0.42, 0.78];

const built = new WeakMap<Primitive, Form>();
const facing = new Vector3();

export function formOf(part: Primitive): Form {
  const known = built.get(part);
  if (known) return known;
  const triangles = trianglesOf(part);
  const points = [...new Set(triangles.flat())];
  const heights = points.map(({ y }) => y);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const form = {
    corners: points.map((point) => ({
      point,
      rise: high > low ? (point.y - low) / (high - low) : 0,
    })),
    faces: triangles.map(([a, b, c]) => ({
      a: points.indexOf(a),
      b: points.indexOf(b),
      c: points.indexOf(c),
      tone: jitterAt(Triangle.getNormal(a, b, c, facing)),
    })),
  };
  built.set(part, form);
  return form;
}

function trianglesOf(part: Primitive): Triangles {
  switch (part.kind) {
    case 'box':
      return hullOf(tapered(boxCorners(part), part));
    case 'tube':
      return hullOf(tapered([...circle(part.sides, -0.5), ...circle(part.sides, 0.5)], part));
    case 'rock':
      return hullOf(tapered(rockCorners(part), part).map((point) => point.setY(point.y + 0.5)));
    case 'hull':
      return hullOf(part.points.map((point) => new Vector3(...point)));
    case 'flat':
      return flatOf(part.points.map((point) => new Vector3(...point)));
    case 'disc': {
      const hole = circle(part.sides, 0).map((point) => point.multiplyScalar(part.hole));
      return flatOf(circle(part.sides, 0), part.hole > 0 ? [hole] : []);
    }
    case 'lamp':
      return [];
  }
}

/** With a side, not a corner, toward +Z. */
function circle(sides: number, y: number): Vector3[] {
  return Array.from({ length: sides }, (_, side) =>
    new Vector3().setFromCylindricalCoords(0.5, ((side + 0.5) / sides) * 2 * Math.PI, y),
  );
}

function boxCorners({ size, bevel }: Primitive): Vector3[] {
  const inset = new Vector3(...size.map((metres) => 0.5 - bevel / metres));
  const corner =
    bevel > 0 ? [0, 1, 2].map((axis) => inset.clone().setComponent(axis, 0.5)) : [inset];
  const octants = SIGNS.flatMap((x) =>
    SIGNS.flatMap((y) => SIGNS.map((z) => new Vector3(x, y, z))),
  );
  return octants.flatMap((octant) => corner.map((point) => point.clone().multiply(octant)));
}

function rockCorners({ sides, size }: Primitive): Vector3[] {
  const random = seededRandom(sides, ...size.map(Math.round));
  const rings = ROCK_LEVELS.flatMap((level) =>
    circle(sides, 0).map((point) =>
      point
        .applyAxisAngle(new Vector3(0, 1, 0), level + between(random, -0.25, 0.25))
        .multiplyScalar(between(random, 0.75, 1.1))
        .setY(level * between(random, 0.8, 1.15) - 0.5),
    ),
  );
  return [...rings, new Vector3(between(random, -0.1, 0.1), 0.5, between(random, -0.1, 0.1))];
}

function tapered(points: Vector3[], { taper: [topX, topZ] }: Primitive): Vector3[] {
  return points.map(
    ({ x, y, z }) => new Vector3(x * lerp(1, topX, y + 0.5), y, z * lerp(1, topZ, y + 0.5)),
  );
}

function hullOf(points: Vector3[]): Triangles {
  return new ConvexHull()
    .setFromPoints(points)
    .faces.map(({ edge }) => [edge.head().point, edge.next.head().point, edge.prev.head().point]);
}

/** It faces +Y, whichever way round its outline runs. */
function flatOf(outline: Vector3[], holes: Vector3[][] = []): Triangles {
  const inPlan = (ring: Vector3[]): Vector2[] => ring.map(({ x, z }) => new Vector2(x, z));
  const points = [outline, ...holes].flat();
  return ShapeUtils.triangulateShape(inPlan(outline), holes.map(inPlan)).map((triangle) => {
    const corner = (index: number): Vector3 => itemAt(points, itemAt(triangle, index));
    return [corner(2), corner(1), corner(0)];
  });
}
