// Tufts: one square of them repeats over the plain, and each is drawn at its repeat nearest the eye.
import type { Shape } from '@podbay/formats';
import {
  Box3,
  DataTexture,
  DoubleSide,
  Float32BufferAttribute,
  Mesh,
  RedFormat,
  Triangle,
  Vector3,
  type BufferGeometry,
} from 'three';
import { normalOf, type Facet } from '../geometry/facet';
import { allFacets, buildShape } from '../geometry/shape-facets';
import { ORDER, type Air } from '../shading/air';
import type { Images } from '../shading/images';
import { landGeometryOf } from './land-geometry';
import { landMaterial } from './land-material';

const TILE_METRES = 180;
const MASK_TEXELS = 384;

export function tuftMesh(
  tufts: Shape | null,
  markings: readonly Facet[],
  extent: number,
  air: Air,
): Mesh {
  const mask = bareGroundMask(markings, extent);
  const material = landMaterial(air, {
    side: DoubleSide,
    defines: { TUFT_TILE: TILE_METRES.toFixed(1) },
    uniforms: { bare: { value: mask }, extent: { value: extent } },
  });
  material.addEventListener('dispose', () => mask.dispose());
  const mesh = new Mesh(tuftGeometry(tufts, air.images), material);
  air.images.equip(material, mesh.geometry);
  return Object.assign(mesh, { renderOrder: ORDER.solid, frustumCulled: false });
}

/** Its `root` attribute is where on the tile each blade stands. */
function tuftGeometry(tufts: Shape | null, images: Images): BufferGeometry {
  const facets = allFacets(buildShape(tufts, { assets: images.assets }));
  const perVertex = (read: (facet: Facet) => number[]): number[] =>
    facets.flatMap((facet) => facet.corners.flatMap(() => read(facet)));
  const roots = perVertex(({ corners: [{ point }] }) => [point.x, point.z]);
  // Lit much as the plain is, so that they seem to grow from it.
  const normals = perVertex((facet) =>
    facet.unlit ? [0, 0, 0] : normalOf(facet).setY(1.6).normalize().toArray(),
  );
  return landGeometryOf(facets, images)
    .setAttribute('root', new Float32BufferAttribute(roots, 2))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3));
}

/** A picture of the map from above, which is 1 where a marking leaves no room for tufts. */
function bareGroundMask(markings: readonly Facet[], extent: number): DataTexture {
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
