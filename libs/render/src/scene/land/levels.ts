// Levels of detail. A thing has its far facets, then the common ones from the largest part to the
// smallest, then the near ones, so that any level is one range of its geometry, and one draw call.
import { itemAt } from '@podbay/formats';
import { DEGREE, lerp } from '@podbay/sim';
import type { Range } from '../batch';
import type { Facet } from '../geometry/facet';
import type { Build } from '../geometry/shape-facets';
import type { Viewpoint } from '../moment';
import { radiansPerPixelOf } from '../shading/sight';

/** How far off the near level gives way, at the least and the most detail, through a usual lens. */
const NEAR_METRES = { least: 40, most: 320 };
const USUAL_HALF_ANGLE = 25 * DEGREE;
/** From afar, a part that looks smaller than this is left out too. */
const SPECK_PIXELS = { least: 2.6, most: 0.5 };
/** Parts are ranked by whether they are at least this many metres across. */
const RANKS = [12, 8, 5.5, 4, 2.8, 2, 1.4, 1, 0.5, 0];

export type LevelledFacets = Omit<Build, 'lamps'>;

/** How finely a viewpoint sees. */
export interface Acuity {
  /** Within this, a thing shows its near level. */
  nearMetres: number;
  /** How large a thing has to be, for each metre of its distance, to be worth drawing. */
  speckPerMetre: number;
}

export class Levels {
  readonly start: number;
  readonly end: number;
  private readonly nearFrom: number;
  /** The vertex at which each rank ends. */
  private readonly rankEnds: readonly number[];

  /** It adds its facets to those that are `laid`, of which a geometry is to be made. */
  constructor({ facets, nearFacets, farFacets }: LevelledFacets, laid: Facet[]) {
    const lay = (more: readonly Facet[]): number => {
      for (const facet of more) laid.push(facet);
      return 3 * laid.length;
    };
    const ranks = RANKS.map((): Facet[] => []);
    for (const facet of facets) itemAt(ranks, rankOf(facet.partMetres ?? Infinity)).push(facet);
    this.start = 3 * laid.length;
    this.nearFrom = lay(farFacets);
    this.rankEnds = ranks.map(lay);
    this.end = lay(nearFacets);
  }

  rangeAt(metres: number, { nearMetres, speckPerMetre }: Acuity): Range {
    const { start, end, nearFrom, rankEnds } = this;
    if (metres < nearMetres) return { start: nearFrom, count: end - nearFrom };
    return { start, count: itemAt(rankEnds, rankOf(speckPerMetre * metres)) - start };
  }
}

export function acuityOf(viewpoint: Viewpoint): Acuity {
  const { camera, detail } = viewpoint;
  const zoom = Math.tan(USUAL_HALF_ANGLE) / Math.tan((camera.fov * DEGREE) / 2);
  return {
    nearMetres: zoom * lerp(NEAR_METRES.least, NEAR_METRES.most, detail),
    speckPerMetre:
      lerp(SPECK_PIXELS.least, SPECK_PIXELS.most, detail) * radiansPerPixelOf(viewpoint),
  };
}

function rankOf(metres: number): number {
  return RANKS.findIndex((least) => metres >= least);
}
