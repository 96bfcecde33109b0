// Cuts broad faces into plates. Each corner learns how far it is from its plate's edges, so that
// a shader can draw the seams and the bevels without more triangles.
import { itemAt } from '@podbay/formats';
import { lerp } from '@podbay/sim';
import { Line3, Vector3 } from 'three';
import { jitterAt, normalOf, type Corner, type Facet } from '../geometry/facet';

/** Facets that meet at less than about 14 degrees are one face. */
const SAME_FACE_COSINE = 0.97;
/** A narrower face is a bevel or a bar, and stays plain. */
const MIN_PLATE_METRES = 0.3;
const MAX_PLATE_METRES = 2.3;

export interface PlatedFacet extends Facet {
  plate?: {
    /** For each corner, the metres to this facet's edge of the plate and to the two beside it. */
    margins: readonly Vector3[];
    /** Along the plate, toward this facet's edge. */
    outward: Vector3;
  };
}

export function plated(facets: readonly Facet[]): PlatedFacet[] {
  const faces = facesOf(facets.filter(takesPlates));
  return [...facets.filter((facet) => !takesPlates(facet)), ...faces.flatMap(plateFace)];
}

/** Not a model's facets, which are smooth or unlit: its faces need not be convex. Nor those with UVs. */
function takesPlates({ material, unlit, corners: [{ uv, normal }] }: Facet): boolean {
  return material.grain > 0 && !unlit && !normal && !uv;
}

function keyOf({ point: { x, y, z } }: Corner): number {
  return Math.round(x * 500) + 2e4 * (Math.round(y * 500) + 2e4 * Math.round(z * 500));
}

function edgesOf({ corners: [a, b, c] }: Facet): [from: Corner, to: Corner][] {
  return [
    [a, b],
    [b, c],
    [c, a],
  ];
}

function facesOf(facets: readonly Facet[]): Facet[][] {
  const byEdge = new Map<string, Facet>();
  for (const facet of facets) {
    for (const [from, to] of edgesOf(facet)) byEdge.set(`${keyOf(from)} ${keyOf(to)}`, facet);
  }
  const left = new Set(facets);
  return facets.flatMap((first) => {
    if (!left.delete(first)) return [];
    const [face, facing] = [[first], normalOf(first)];
    for (const facet of face) {
      for (const [from, to] of edgesOf(facet)) {
        const next = byEdge.get(`${keyOf(to)} ${keyOf(from)}`);
        const joins =
          next?.material === first.material && normalOf(next).dot(facing) > SAME_FACE_COSINE;
        if (joins && left.delete(next)) face.push(next);
      }
    }
    return [face];
  });
}

/** Anticlockwise, from outside. */
function rimOf(face: readonly Facet[]): Corner[] {
  const edges = face.flatMap(edgesOf);
  const outer = edges.filter(
    ([from, to]) => !edges.some(([a, b]) => a.point.equals(to.point) && b.point.equals(from.point)),
  );
  const next = new Map(outer.map(([from, to]) => [keyOf(from), to]));
  let corner = itemAt(outer, 0)[0];
  return outer.map(() => (corner = next.get(keyOf(corner)) ?? corner));
}

function sideOf(rim: readonly Corner[], index: number): Line3 {
  const pointAt = (place: number): Vector3 => itemAt(rim, (place + rim.length) % rim.length).point;
  return new Line3(pointAt(index), pointAt(index + 1));
}

function middleOf(rim: readonly Corner[]): Corner {
  const middle = { point: new Vector3(), rise: 0 };
  for (const { point, rise } of rim) {
    middle.point.addScaledVector(point, 1 / rim.length);
    middle.rise += rise / rim.length;
  }
  return middle;
}

function offsetTo(side: Line3, point: Vector3): Vector3 {
  return side.closestPointToPoint(point, false, new Vector3()).sub(point);
}

function plateFace(face: Facet[]): PlatedFacet[] {
  const rim = rimOf(face);
  const { point } = middleOf(rim);
  const reach = Math.min(...rim.map((_, side) => offsetTo(sideOf(rim, side), point).length()));
  const hasHole = new Set(rim).size < rim.length;
  if (hasHole || 2 * reach < MIN_PLATE_METRES) return face;
  return cutUp(rim).flatMap((plate) => fanOf(plate, itemAt(face, 0)));
}

/** Across its longest side, and off the middle, until every part is small enough. */
function cutUp(rim: Corner[]): Corner[][] {
  const longest = rim
    .map((_, side) => sideOf(rim, side))
    .reduce((a, b) => (b.distanceSq() > a.distanceSq() + 1e-6 ? b : a));
  if (longest.distance() <= MAX_PLATE_METRES) return [rim];
  const along = longest.delta(new Vector3()).normalize();
  const cut = longest.at(0.5, new Vector3()).dot(along) + 0.3 * Math.sign(along.y + along.z);
  return [1, -1].flatMap((side) => cutUp(clip(rim, (point) => side * (point.dot(along) - cut))));
}

/** The part of a rim where `depthOf` is above 0. */
function clip(rim: readonly Corner[], depthOf: (point: Vector3) => number): Corner[] {
  return rim.flatMap((from, index) => {
    const to = itemAt(rim, (index + 1) % rim.length);
    const [start, end] = [depthOf(from.point), depthOf(to.point)];
    const kept = start >= 0 ? [from] : [];
    if (start * end >= 0) return kept;
    const share = start / (start - end);
    const point = from.point.clone().lerp(to.point, share);
    return [...kept, { point, rise: lerp(from.rise, to.rise, share) }];
  });
}

function fanOf(rim: readonly Corner[], { material }: Facet): PlatedFacet[] {
  const middle = middleOf(rim);
  return rim.map((corner, index) => {
    const corners = [middle, corner, itemAt(rim, (index + 1) % rim.length)] as const;
    const sides = [0, -1, 1].map((step) => sideOf(rim, index + step));
    const margins = corners.map(({ point }) =>
      new Vector3().fromArray(sides.map((side) => offsetTo(side, point).length())),
    );
    const outward = offsetTo(itemAt(sides, 0), middle.point).normalize();
    return { corners, material, tone: jitterAt(middle.point), plate: { margins, outward } };
  });
}
