// Levels of detail. A geometry holds its far facets, then the common ones, then the near ones, so
// that either level is one range of it, and one draw call.
import { DEGREE } from '@podbay/sim';
import type { BufferGeometry } from 'three';
import type { Build } from '../geometry/shape-facets';
import type { Viewpoint } from '../moment';
import { landGeometryOf } from './land-geometry';

/** How far off the near level gives way, at the least and the most detail, through a usual lens. */
const NEAR_METRES = { least: 50, most: 320 };
const USUAL_HALF_ANGLE = 25 * DEGREE;

export type LevelledFacets = Omit<Build, 'lamps'>;

export class Levels {
  readonly geometry: BufferGeometry;
  private readonly nearFrom: number;
  private readonly farUntil: number;

  constructor({ facets, nearFacets, farFacets }: LevelledFacets) {
    this.geometry = landGeometryOf([...farFacets, ...facets, ...nearFacets]);
    this.nearFrom = 3 * farFacets.length;
    this.farUntil = 3 * (farFacets.length + facets.length);
  }

  showAt(metres: number, { camera, detail }: Viewpoint): void {
    const zoom = Math.tan(USUAL_HALF_ANGLE) / Math.tan((camera.fov * DEGREE) / 2);
    const { least, most } = NEAR_METRES;
    const isNear = metres < zoom * (least + (most - least) * detail);
    if (isNear) this.geometry.setDrawRange(this.nearFrom, Infinity);
    else this.geometry.setDrawRange(0, this.farUntil);
  }
}
