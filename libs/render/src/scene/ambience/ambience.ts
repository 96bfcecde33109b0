// All that hangs in a mission's air: its weather, its lamps, and the lights that move.
import type { Mission } from '@podbay/sim';
import type { Mesh } from 'three';
import type { Lamp } from '../geometry/shape-facets';
import type { Moment } from '../moment';
import type { Air } from '../shading/air';
import { blastLights } from './blast-lights';
import { driftsIn, type Drift } from './drift';
import { haloMesh, poolMesh } from './lamps';
import { Searchlights } from './searchlights';

/** Below this much detail, lamps have no halos or pools, and blasts light nothing. */
const SPILL_DETAIL = 0.2;

export class Ambience {
  readonly meshes: readonly Mesh[];
  private readonly drifts: readonly Drift[];
  private readonly searchlights: Searchlights;
  private readonly lamplight: readonly Mesh[];

  constructor(
    { ground, seats }: Mission,
    lamps: readonly Lamp[],
    private readonly air: Air,
  ) {
    const lit = air.climate.darkness > 0 ? lamps : [];
    this.drifts = driftsIn(air);
    this.searchlights = new Searchlights(seats.length, air);
    this.lamplight = [poolMesh(lit, ground, air), haloMesh(lit, air)];
    const drifting = this.drifts.map(({ mesh }) => mesh);
    this.meshes = [...this.lamplight, this.searchlights.shafts, ...drifting];
  }

  draw(moment: Moment): void {
    const { world, tick, camera, detail, flashes = 1 } = moment;
    const spills = detail >= SPILL_DETAIL;
    for (const mesh of this.lamplight) mesh.visible = spills;
    for (const drift of this.drifts) drift.thin(detail);
    const blasts = spills && flashes > 0 ? blastLights(world, tick, flashes) : [];
    const lights = [...this.searchlights.draw(moment), ...blasts];
    this.air.lights.shine(lights, camera.position, detail);
  }
}
