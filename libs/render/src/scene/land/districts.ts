// What stands on a map, in districts, so that those out of view or lost in haze cost nothing.
import { clamp, type Spot } from '@podbay/sim';
import { Box3, type Frustum } from 'three';
import { Batch } from '../batch';
import type { Facet } from '../geometry/facet';
import type { Viewpoint } from '../moment';
import { ORDER, type Air } from '../shading/air';
import { reachAt } from '../shading/climate';
import { shareCorners } from '../shading/shared-corners';
import { landGeometryOf } from './land-geometry';
import { landMaterial } from './land-material';
import { acuityOf, Levels, type LevelledFacets } from './levels';
import { Sifting } from './sifting';

/** Within the boundary there are so many squares each way, and beyond it two rings of sectors. */
const SQUARES = 5;
const SECTORS = 12;
/** What rises more steeply than this from the eye hides clouds, however deep in haze it is. */
const CLOUD_SLOPE = 0.1;
const LEVELS = ['facets', 'nearFacets', 'farFacets'] as const;

/** One with a `spot` stays in one district, and so changes its level of detail all at once. */
export type Placed = LevelledFacets & { spot?: Spot };

interface District {
  levels: Levels;
  box: Box3;
}

export class Districts {
  readonly mesh: Batch;
  private readonly districts: readonly District[];
  private readonly sifting: Sifting;

  constructor(
    builds: readonly Placed[],
    extent: number,
    private readonly air: Air,
  ) {
    const facets: Facet[] = [];
    const levelled = partition(builds, extent).map((district) => new Levels(district, facets));
    const geometry = shareCorners(landGeometryOf(facets, air.images));
    const points = geometry.getAttribute('position').array;
    this.districts = levelled.map((levels) => ({
      levels,
      box: new Box3().setFromArray(points.subarray(3 * levels.start, 3 * levels.end)),
    }));
    this.mesh = new Batch(geometry, landMaterial(air), ORDER.solid);
    air.images.equip(this.mesh.material, geometry);
    this.sifting = new Sifting(this.mesh);
  }

  /** The nearest go first, so that what they hide is not shaded. */
  arrange(viewpoint: Viewpoint, frustum: Frustum): void {
    const eye = viewpoint.camera.position;
    const acuity = acuityOf(viewpoint);
    const shown: { levels: Levels; metres: number }[] = [];
    for (const { levels, box } of this.districts) {
      if (!frustum.intersectsBox(box)) continue;
      const [metres, top] = [box.distanceToPoint(eye), box.max.y];
      const shows = metres < reachAt(this.air.climate, top) || top - eye.y > CLOUD_SLOPE * metres;
      if (shows) shown.push({ levels, metres });
    }
    this.mesh.empty();
    for (const { levels, metres } of shown.sort((a, b) => a.metres - b.metres)) {
      this.mesh.include(levels.rangeAt(metres, acuity));
    }
    this.sifting.arrange(viewpoint, frustum);
  }
}

function partition(builds: readonly Placed[], extent: number): LevelledFacets[] {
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
  return [...districts.values()];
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
