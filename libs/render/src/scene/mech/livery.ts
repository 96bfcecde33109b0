// A vehicle's geometry in one pilot's colour, badge and patch.
import type { Seat } from '@podbay/sim';
import { Box3, Float32BufferAttribute, Vector3, type BufferGeometry } from 'three';
import { geometryOf, type Facet } from '../geometry/facet';
import { allFacets, buildShape, type Lamp } from '../geometry/shape-facets';
import { brightnessOf, colorOf } from '../shading/color';

export interface Livery {
  /** Its `piece` attribute ties each vertex to one of the art's pieces. */
  geometry: BufferGeometry;
  /** The vertices that are drawn from afar come first. */
  farVertices: number;
  /** For each piece, in its joint's frame. */
  pieces: readonly { lamps: readonly Lamp[]; middle: Vector3 }[];
}

export function buildLivery({ blueprint: { art }, color: hex, badge, patch }: Seat): Livery {
  const insignia = { badge: art.insignia.badge.get(badge), patch: art.insignia.patch.get(patch) };
  const builds = art.pieces.map(({ shape }) => buildShape(shape, undefined, insignia));
  const far = builds.map(({ facets }) => facets);
  const groups = [...far, ...builds.map(({ nearFacets }) => nearFacets)];

  const color = colorOf(hex);
  const contrast = colorOf(brightnessOf(color) > 0.6 ? '#20242c' : '#f4f1e8');
  const pieceOfVertex = groups.flatMap((facets, group) =>
    Array<number>(facets.length * 3).fill(group % builds.length),
  );
  const geometry = geometryOf(groups.flat(), { color, contrast });
  return {
    geometry: geometry.setAttribute('piece', new Float32BufferAttribute(pieceOfVertex, 1)),
    farVertices: far.flat().length * 3,
    pieces: builds.map((build) => ({ lamps: build.lamps, middle: middleOf(allFacets(build)) })),
  };
}

function middleOf(facets: Facet[]): Vector3 {
  const points = facets.flatMap(({ corners }) => corners.map(({ point }) => point));
  return new Box3().setFromPoints(points).getCenter(new Vector3());
}
