// The cockpit's instruments, painted over the main view.
import { fitCanvas, type Brush } from '../overlay/paint';
import { canopy } from './canopy';
import type { CockpitState, Gauge } from './cockpit';
import { ownDamage, targetDamage } from './damage';
import { heat } from './heat';
import { bodyHeat, markers } from './markers';
import { objectiveMarker } from './objective';
import { compass, speedometer, twistDial } from './piloting';
import { radar } from './radar';
import { hits, reticle } from './reticle';
import { alarm, lock, threat } from './warnings';
import { weapons } from './weapons';

export type { CockpitState } from './cockpit';
export { ammunitionOf, loopsOf, seesByHeat } from './systems';

const DESIGN = { width: 1280, height: 720 };
/** From the back to the front. */
const GAUGES: readonly Gauge[] = [
  bodyHeat,
  objectiveMarker,
  markers,
  hits,
  lock,
  threat,
  reticle,
  canopy,
  compass,
  speedometer,
  twistDial,
  radar,
  ownDamage,
  targetDamage,
  weapons,
  heat,
  alarm,
];

/** With no state it only clears the canvas, for when the pilot is not in a mech. */
export function paintCockpit(brush: Brush, state: CockpitState | null): void {
  const size = fitCanvas(brush, DESIGN);
  if (state) for (const gauge of GAUGES) gauge(brush, size, state);
}
