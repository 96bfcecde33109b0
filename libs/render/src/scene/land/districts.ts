// What stands on a map, in districts, so that those out of view or lost in haze cost nothing.
import { clamp, type Spot } from '@podbay/sim';
import { Box3, Mesh, Sphere, type BufferAttribute, type Frustum, type ShaderMaterial } from 'three';
import type { Facet } from '../geometry/facet';
import type { Viewpoint } from '../moment';
import { ORDER } from '../shading/air';
import { reachAt, type Climate } from '../shading/climate';
import type { Images } from '../shading/images';
import { Levels, type LevelledFacets } from './levels';
import { Sifting } from './sifting';

/** Within the boundary there are so many squares each way, and beyond it two rings of sectors. */
const SQUARES = 5;
const SECTORS = 12;
/** What rises more steeply than this from the eye hides clouds, however deep in haze it is. */
const CLOUD_SLOPE = 0.1;
const LEVELS = ['facets', 'nearFacets', 'farFacets'] as const;

/** One with a `spot` stays in one district, and so changes its level of detail all at once. */
export type Placed = LevelledFacets & { spot?: Spot };

export class District {
  readonly mesh: Mesh;
  private readonly levels: Levels;
  private readonly sifting: Sifting;
  private readonly box: Box3;

  constructor(facets: LevelledFacets, material: ShaderMaterial, images: Images) {
    this.levels = new Levels(facets, images);
    const { geometry } = this.levels;
    images.equip(material, geometry);
    this.box = new Box3().setFromBufferAttribute(
      geometry.getAttribute('position') as BufferAttribute,
    );
    geometry.boundingSphere = this.box.getBoundingSphere(new Sphere());
    this.mesh = Object.assign(new Mesh(geometry, material), {
      renderOrder: ORDER.solid,
      frustumCulled: false,
    });
    this.sifting = new Sifting(this.mesh);
  }

  arrange(viewpoint: Viewpoint, frustum: Frustum, climate: Climate): void {
    const eye = viewpoint.camera.position;
    const metres = this.box.distanceToPoint(eye);
    const top = this.box.max.y;
    const shows = metres < reachAt(climate, top) || top - eye.y > CLOUD_SLOPE * metres;
    this.mesh.visible = shows && frustum.intersectsBox(this.box);
    if (this.mesh.visible) this.levels.showAt(metres, viewpoint);
    this.sifting.arrange(viewpoint, frustum);
  }
}

export function districtsOf(
  builds: readonly Placed[],
  extent: number,
  material: ShaderMaterial,
  images: Images,
): District[] {
  const districts = new Map<number, LevelledFacets>();
  for (const build of builds) {
    for (const level of LEVELS) {
      for (const facet of build[level].filter(isAboveGround)) {
        const key = keyOf(build.spot ?? facet.corners[0].point, extent);
        const district = districts.get(key) ?? { facets: [], nearFacets: [], farFacets: [] };
        districts.set(key, district);
        district[level].push(facet);
      }
    }
  }
  return [...districts.values()].map((facets) => new District(facets, material, images));
}

function isAboveGround({ corners }: Facet): boolean {
  return corners.some(({ point }) => point.y > 0);
}

function keyOf({ x, z }: Spot, extent: number): number {
  const share = (of: number, parts: number): number =>
    clamp(Math.floor(((of + 1) / 2) * parts), 0, parts - 1);
  const out = Math.max(Math.abs(x), Math.abs(z)) / extent;
  if (out < 1.05) return share(x / extent, SQUARES) * SQUARES + share(z / extent, SQUARES);
  return -1 - share(Math.atan2(x, z) / Math.PI, SECTORS) - (out > 2 ? SECTORS : 0);
}
