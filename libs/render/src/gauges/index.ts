// The cockpit's instruments, painted over the main view.
import { toTicks } from '@podbay/sim';
import type { Brush } from '../overlay/paint';
import { Sheet } from '../overlay/sheet';
import { canopyOf, paintMetal, paintThrough, type Canopy } from './canopy';
import type { CockpitState, Gauge } from './cockpit';
import { displaysOf } from './displays';
import { bodyHeat, markers } from './markers';
import { objectiveMarker } from './objective';
import { compass } from './piloting';
import { hits, reticle } from './reticle';
import { lock, threat } from './warnings';

export type { CockpitState } from './cockpit';
export { ammunitionOf, loopsOf, seesByHeat } from './systems';

const DESIGN = { width: 1280, height: 720 };
const DISPLAY_REST_TICKS = toTicks(0.1);
/** These follow the picture, and so are painted in every frame. From the back to the front. */
const HEAD_UP: readonly Gauge[] = [bodyHeat, objectiveMarker, markers, hits, lock, threat, reticle];

export class CockpitPainter {
  /** Invalidate it for another mission. */
  readonly sheet: Sheet;
  private canopy: Canopy | null = null;

  constructor(private readonly brush: Brush) {
    this.sheet = new Sheet(brush, DESIGN);
  }

  /** With no state it only clears the canvas, for when the pilot is not in a mech. */
  paint(state: CockpitState | null): void {
    const { brush, sheet } = this;
    if (!state) sheet.invalidate();
    const { size, isBlank } = sheet.begin();
    if (isBlank) this.canopy = null;
    if (!state) return;

    if (!this.canopy) paintMetal(brush, { x: 0, y: 0, ...size });
    this.canopy ??= canopyOf(size, state);
    paintThrough(brush, size, this.canopy, () => {
      for (const gauge of HEAD_UP) gauge(brush, size, state);
    });
    compass(brush, size, state);
    for (const display of displaysOf(state)) {
      if (!sheet.claim(display, display.reading(state), state.tick, DISPLAY_REST_TICKS)) continue;
      paintMetal(brush, display.bounds(size));
      for (const gauge of display.gauges) gauge(brush, size, state);
    }
  }
}
