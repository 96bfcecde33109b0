// Tufts: one square of them repeats over the plain, and each is drawn at its repeat nearest the eye.
import type { Shape } from '@podbay/formats';
import {
  Box3,
  DataTexture,
  Float32BufferAttribute,
  RedFormat,
  Triangle,
  Vector3,
  type BufferGeometry,
} from 'three';
import { geometryOf, type Facet } from '../geometry/facet';
import { allFacets, buildShape } from '../geometry/shape-facets';

export const TUFT_TILE_METRES = 180;
const MASK_TEXELS = 384;

/** Its `root` attribute is where on the tile each blade stands. */
export function tuftGeometry(tufts: Shape): BufferGeometry {
  const facets = allFacets(buildShape(tufts));
  const perVertex = (read: (facet: Facet) => number[]): number[] =>
    facets.flatMap((facet) => facet.corners.flatMap(() => read(facet)));
  const roots = perVertex(({ corners: [{ point }] }) => [point.x, point.z]);
  // Lit as the plain is, so that they seem to grow from it.
  const normals = perVertex(() => [0, 1, 0]);
  return geometryOf(facets)
    .setAttribute('root', new Float32BufferAttribute(roots, 2))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3));
}

/** A picture of the map from above, which is 1 where a marking leaves no room for tufts. */
export function bareGroundMask(markings: readonly Facet[], extent: number): DataTexture {
  const texels = new Uint8Array(MASK_TEXELS ** 2);
  const toTexels = (point: Vector3): Vector3 =>
    point
      .clone()
      .addScalar(extent)
      .multiplyScalar(MASK_TEXELS / (2 * extent))
      .setY(0);
  const whole = new Box3(new Vector3(), new Vector3(MASK_TEXELS, 0, MASK_TEXELS));
  const middle = new Vector3();

  for (const { corners } of markings) {
    const points = corners.map(({ point }) => toTexels(point));
    const triangle = new Triangle(...points);
    const { min, max } = new Box3().setFromPoints(points).intersect(whole);
    for (let z = Math.floor(min.z); z < max.z; z++) {
      for (let x = Math.floor(min.x); x < max.x; x++) {
        if (triangle.containsPoint(middle.set(x + 0.5, 0, z + 0.5)))
          texels[z * MASK_TEXELS + x] = 255;
      }
    }
  }
  return Object.assign(new DataTexture(texels, MASK_TEXELS, MASK_TEXELS, RedFormat), {
    needsUpdate: true,
  });
}
