// A map as a few meshes: the plain, its shade and tufts, and what stands on it.
import type { Mission } from '@podbay/sim';
import { AlwaysDepth, Mesh } from 'three';
import { allFacets, buildShape, type Lamp } from '../geometry/shape-facets';
import type { Viewpoint } from '../moment';
import { ORDER, type Air } from '../shading/air';
import { frustumOf } from '../shading/sight';
import { districtsOf, type District } from './districts';
import { landGeometryOf } from './land-geometry';
import { landMaterial } from './land-material';
import { plainFacets } from './plain';
import { shadowMesh, skirtMesh } from './shadows';
import { buildSolid } from './solid-build';
import { tuftMesh } from './tufts';

export class Land {
  readonly meshes: readonly Mesh[];
  readonly lamps: readonly Lamp[];
  private readonly districts: readonly District[];
  /** Each is drawn from this much detail up. */
  private readonly ornaments: readonly { mesh: Mesh; detail: number }[];

  constructor(
    { map, targets }: Mission,
    private readonly air: Air,
  ) {
    const { markings, scenery, tufts } = map.art;
    // A target's face can fall, and so is one of the fixtures.
    const solids = [...map.art.solids, ...targets.map((target) => ({ ...target, object: null }))];
    const builds = [
      buildShape(scenery),
      ...solids.map((solid) => {
        const [x, , z] = solid.position;
        return { ...buildSolid(solid), spot: { x, z } };
      }),
    ];
    const painted = buildShape(markings);
    const plain = new Mesh(
      landGeometryOf([...plainFacets(map), ...allFacets(painted)]),
      // Each facet covers those before it, so markings need not be lifted clear of the plain.
      landMaterial(air, { depthFunc: AlwaysDepth }),
    );
    Object.assign(plain, { renderOrder: ORDER.plain, frustumCulled: false });

    this.districts = districtsOf(builds, map.extent, landMaterial(air));
    this.ornaments = [
      { mesh: shadowMesh(solids, air), detail: 0.2 },
      { mesh: skirtMesh(solids, air), detail: 0.4 },
      { mesh: tuftMesh(tufts, allFacets(painted), map.extent, air), detail: 0.4 },
    ];
    this.meshes = [plain, ...[...this.districts, ...this.ornaments].map(({ mesh }) => mesh)];
    this.lamps = [...builds, painted].flatMap(({ lamps }) => lamps);
  }

  arrange(viewpoint: Viewpoint): void {
    const frustum = frustumOf(viewpoint);
    for (const district of this.districts) district.arrange(viewpoint, frustum, this.air.climate);
    for (const { mesh, detail } of this.ornaments) mesh.visible = viewpoint.detail >= detail;
  }
}
