// A skinned mech's facets as it stands, sorted into its pieces, and what blends them between those.
import { itemAt, posedSurfaces, type Model, type Skin } from '@podbay/formats';
import { BufferAttribute, Matrix4, type BufferGeometry } from 'three';
import type { Facet } from '../../geometry/facet';
import { surfaceFacets } from '../../geometry/model-facets';
import { repaint } from './repaint';
import { simplified } from './simplify';
import { standingPosture } from './skinned-rig';

/** It is drawn from afar, at the least detail and for its shadow. */
const MAX_FAR_TRIANGLES = 2500;

/** For each piece. Only the near ones have the backs of a double-sided material. */
export function skinnedFacets(model: Model, skin: Skin): { far: Facet[]; near: Facet[] }[] {
  const fit = new Matrix4().fromArray(skin.fit);
  const surfaces = posedSurfaces(model, standingPosture(model, skin))
    .flat()
    .map((surface) => {
      const joints = surface.bones.joints.map((node) => itemAt(skin.pieceOfNode, node));
      const facets = surfaceFacets({ ...surface, bones: { ...surface.bones, joints } }, fit, null);
      return { facets, ...surface.material };
    });
  repaint(surfaces, skin.painted);

  const near = surfaces.flatMap(({ facets }) => facets);
  const fronts = surfaces.flatMap(({ facets, isDoubleSided }) =>
    facets.filter((_, index) => !isDoubleSided || index % 2 === 0),
  );
  const pieces = skin.pieceNodes.map(() => ({ far: [] as Facet[], near: [] as Facet[] }));
  for (const facet of near) itemAt(pieces, pieceOf(facet)).near.push(facet);
  for (const facet of simplified(fronts, MAX_FAR_TRIANGLES)) {
    itemAt(pieces, pieceOf(facet)).far.push(facet);
  }
  return pieces;
}

/** Gives the geometry of these facets `joints`, which are pieces, and their `weights`. */
export function layBones(geometry: BufferGeometry, facets: readonly Facet[]): void {
  const corners = facets.flatMap((facet) => facet.corners);
  for (const name of ['joints', 'weights'] as const) {
    const floats = new Float32Array(4 * corners.length);
    corners.forEach(({ bones }, vertex) => floats.set(bones?.[name] ?? [], 4 * vertex));
    geometry.setAttribute(name, new BufferAttribute(floats, 4));
  }
}

/** The one that moves it most. It shows that one's damage, and comes off with it. */
function pieceOf({ corners }: Facet): number {
  const shares = new Map<number, number>();
  for (const { bones } of corners) {
    bones?.joints.forEach((piece, slot) => {
      shares.set(piece, (shares.get(piece) ?? 0) + itemAt(bones.weights, slot));
    });
  }
  return [...shares].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}
