// Builds a map into a few meshes: the plain, its shadows and tufts, and what stands on it.
import { BARE_MATERIAL, type Shape } from '@podbay/formats';
import type { Mission } from '@podbay/sim';
import { AlwaysDepth, DoubleSide, Mesh, type Material } from 'three';
import { geometryOf, normalOf, type Facet } from '../geometry/facet';
import { allFacets, buildShape, type Lamp } from '../geometry/shape-facets';
import { frameOf, solidFacets } from '../geometry/solid-facets';
import { ORDER, type Air } from '../shading/air';
import { landMaterial, shadowMaterial } from './land-materials';
import { plainFacets } from './plain';
import { bareGroundMask, TUFT_TILE_METRES, tuftGeometry } from './tufts';

const CELL_METRES = 11;
const SECTORS = 12;

export function buildLand({ map, targets }: Mission, air: Air): { meshes: Mesh[]; lamps: Lamp[] } {
  const { markings, scenery, tufts } = map.art;
  // A target's face can fall, and so is one of the fixtures.
  const solids = [...map.art.solids, ...targets.map((target) => ({ ...target, object: null }))];
  const builds = [
    buildShape(scenery),
    ...solids.map((solid) => buildShape(solid.object, frameOf(solid))),
  ];
  const standing = [
    ...builds.flatMap(allFacets).filter(({ corners }) => corners.some(({ point }) => point.y > 0)),
    ...solids.flatMap((solid) => (solid.skin ? solidFacets(solid, solid.skin, CELL_METRES) : [])),
  ];
  const painted = buildShape(markings);
  const plain = [...plainFacets(map), ...allFacets(painted)];
  const sunlit = solids
    .flatMap((solid) => solidFacets(solid, { sides: BARE_MATERIAL, top: BARE_MATERIAL }, Infinity))
    .filter((facet) => normalOf(facet).dot(air.climate.sun) > 0);
  const material = landMaterial(air);

  return {
    meshes: [
      // Each facet covers those before it, so markings need not be lifted clear of the plain.
      unculled(meshOf(plain, landMaterial(air, { depthFunc: AlwaysDepth }), ORDER.plain)),
      unculled(meshOf(sunlit, shadowMaterial(air), ORDER.shadows)),
      ...districtsOf(standing, map.extent).map((facets) => meshOf(facets, material, ORDER.solid)),
      ...(tufts ? [tuftMesh(tufts, allFacets(painted), map.extent, air)] : []),
    ],
    lamps: [...builds, painted].flatMap(({ lamps }) => lamps),
  };
}

function meshOf(facets: readonly Facet[], material: Material, renderOrder: number): Mesh {
  return Object.assign(new Mesh(geometryOf(facets), material), { renderOrder });
}

function unculled(mesh: Mesh): Mesh {
  return Object.assign(mesh, { frustumCulled: false });
}

/** Slices of the map and of its surroundings, so that those out of view cost nothing. */
function districtsOf(facets: readonly Facet[], extent: number): Facet[][] {
  const districts = new Map<string, Facet[]>();
  for (const facet of facets) {
    const { x, z } = facet.corners[0].point;
    const sector = Math.floor((Math.atan2(x, z) / (2 * Math.PI)) * SECTORS);
    const ring = [0.98, 2].filter((share) => Math.max(Math.abs(x), Math.abs(z)) > share * extent);
    const key = `${sector} ${ring.length}`;
    const district = districts.get(key) ?? [];
    districts.set(key, district);
    district.push(facet);
  }
  return [...districts.values()];
}

function tuftMesh(tufts: Shape, markings: readonly Facet[], extent: number, air: Air): Mesh {
  const mask = bareGroundMask(markings, extent);
  const material = landMaterial(air, {
    side: DoubleSide,
    defines: { TUFT_TILE: TUFT_TILE_METRES.toFixed(1) },
    uniforms: { bare: { value: mask }, extent: { value: extent } },
  });
  material.addEventListener('dispose', () => mask.dispose());
  return unculled(
    Object.assign(new Mesh(tuftGeometry(tufts), material), { renderOrder: ORDER.solid }),
  );
}
