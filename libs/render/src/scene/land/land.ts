// A map as a few meshes: the plain, its shade and tufts, and what stands on it.
import type { Mission } from '@podbay/sim';
import { AlwaysDepth, LessEqualDepth, type Mesh } from 'three';
import { Batch } from '../batch';
import { allFacets, buildShape, type Lamp } from '../geometry/shape-facets';
import type { Viewpoint } from '../moment';
import { ORDER, type Air } from '../shading/air';
import { isCoarse } from '../shading/coarse';
import { shareCorners } from '../shading/shared-corners';
import { frustumOf } from '../shading/sight';
import { Districts } from './districts';
import { landGeometryOf } from './land-geometry';
import { landMaterial } from './land-material';
import { plainFacets } from './plain';
import { shadowMesh, skirtMesh } from './shadows';
import { Sifting } from './sifting';
import { buildSolid } from './solid-build';
import { tuftMesh } from './tufts';

export class Land {
  readonly meshes: readonly Mesh[];
  readonly lamps: readonly Lamp[];
  private readonly plain: Batch;
  private readonly plainSifting: Sifting;
  private readonly districts: Districts;
  /** Each is drawn from this much detail up. */
  private readonly ornaments: readonly { mesh: Mesh; detail: number }[];

  constructor({ map, targets, assets }: Mission, air: Air) {
    const { markings, scenery, tufts } = map.art;
    // A target's face can fall, and so is one of the fixtures.
    const solids = [...map.art.solids, ...targets.map((target) => ({ ...target, object: null }))];
    const builds = [
      buildShape(scenery, { assets }),
      ...solids.map((solid) => {
        const [x, , z] = solid.position;
        return { ...buildSolid(solid, assets), spot: { x, z } };
      }),
    ];
    const painted = buildShape(markings, { assets });
    const bare = plainFacets(map);
    const level = shareCorners(landGeometryOf([...bare, ...allFacets(painted)], air.images));
    this.plain = new Batch(level, landMaterial(air), ORDER.plain);
    air.images.equip(this.plain.material, level);
    this.plainSifting = new Sifting(this.plain, 3 * bare.length);

    this.districts = new Districts(builds, map.extent, air);
    this.ornaments = [
      { mesh: shadowMesh(solids, air), detail: 0.2 },
      { mesh: skirtMesh(solids, air), detail: 0.4 },
      { mesh: tuftMesh(tufts, allFacets(painted), map.extent, air), detail: 0.4 },
    ];
    this.meshes = [this.plain, this.districts.mesh, ...this.ornaments.map(({ mesh }) => mesh)];
    this.lamps = [...builds, painted].flatMap(({ lamps }) => lamps);
  }

  arrange(viewpoint: Viewpoint): void {
    this.layPlain(isCoarse(viewpoint));
    const frustum = frustumOf(viewpoint);
    this.plainSifting.arrange(viewpoint, frustum);
    this.districts.arrange(viewpoint, frustum);
    for (const { mesh, detail } of this.ornaments) mesh.visible = viewpoint.detail >= detail;
  }

  /**
   * Each facet covers those before it, so markings need not be lifted clear of the plain. With no
   * shade to be painted on it, it can be laid last, and only where nothing stands before it.
   */
  private layPlain(isLast: boolean): void {
    this.plain.empty();
    this.plain.include({ start: 0, count: this.plain.geometry.getAttribute('position').count });
    this.plain.renderOrder = isLast ? ORDER.coarsePlain : ORDER.plain;
    this.plain.material.depthFunc = isLast ? LessEqualDepth : AlwaysDepth;
    this.plain.material.depthWrite = !isLast;
  }
}
