// Levels of detail. A geometry holds its far facets, then the common ones from the largest part to
// the smallest, then the near ones, so that any level is one range of it, and one draw call.
import { itemAt } from '@podbay/formats';
import { DEGREE, lerp } from '@podbay/sim';
import type { BufferGeometry } from 'three';
import type { Facet } from '../geometry/facet';
import type { Build } from '../geometry/shape-facets';
import type { Viewpoint } from '../moment';
import type { Images } from '../shading/images';
import { shareCorners } from '../shading/shared-corners';
import { radiansPerPixelOf } from '../shading/sight';
import { landGeometryOf } from './land-geometry';

/** How far off the near level gives way, at the least and the most detail, through a usual lens. */
const NEAR_METRES = { least: 40, most: 320 };
const USUAL_HALF_ANGLE = 25 * DEGREE;
/** From afar, a part that looks smaller than this is left out too. */
const SPECK_PIXELS = { least: 2.6, most: 0.5 };
/** Parts are ranked by whether they are at least this many metres across. */
const RANKS = [12, 8, 5.5, 4, 2.8, 2, 1.4, 1, 0.5, 0];

export type LevelledFacets = Omit<Build, 'lamps'>;

export class Levels {
  readonly geometry: BufferGeometry;
  private readonly nearFrom: number;
  /** The vertex at which each rank ends. */
  private readonly rankEnds: readonly number[];

  constructor({ facets, nearFacets, farFacets }: LevelledFacets, images: Images) {
    const ranks = RANKS.map((): Facet[] => []);
    for (const facet of facets) itemAt(ranks, rankOf(facet.partMetres ?? Infinity)).push(facet);
    this.geometry = shareCorners(landGeometryOf(farFacets.concat(...ranks, nearFacets), images));
    this.nearFrom = 3 * farFacets.length;
    let end = this.nearFrom;
    this.rankEnds = ranks.map(({ length }) => (end += 3 * length));
  }

  showAt(metres: number, viewpoint: Viewpoint): void {
    const { camera, detail } = viewpoint;
    const zoom = Math.tan(USUAL_HALF_ANGLE) / Math.tan((camera.fov * DEGREE) / 2);
    if (metres < zoom * lerp(NEAR_METRES.least, NEAR_METRES.most, detail)) {
      this.geometry.setDrawRange(this.nearFrom, Infinity);
    } else {
      const smallest = speckMetresAt(metres, viewpoint);
      this.geometry.setDrawRange(0, itemAt(this.rankEnds, rankOf(smallest)));
    }
  }
}

/** How large a thing has to be at this distance to be worth drawing. */
export function speckMetresAt(metres: number, viewpoint: Viewpoint): number {
  const pixels = lerp(SPECK_PIXELS.least, SPECK_PIXELS.most, viewpoint.detail);
  return pixels * metres * radiansPerPixelOf(viewpoint);
}

function rankOf(metres: number): number {
  return RANKS.findIndex((least) => metres >= least);
}
