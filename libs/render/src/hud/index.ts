// The head-up display, painted over the main view.
import { aimedRay, along, viewOf } from '@podbay/sim';
import { brushOf, type Brush } from '../overlay/paint';
import { compass, horizon, legs } from './attitude';
import { hits } from './hits';
import { bodyHeat, markers } from './markers';
import { objectiveMarker } from './objective';
import { lock, pips, reticle, threat } from './reticle';
import { numberOf, stampsOf, type HudPart, type HudState, type Place } from './sight';
import { armour, speed } from './tapes';

export { COMPASS_SLOT } from './attitude';
export { refusalOf } from './refusal';
export type { HudState, Windscreen } from './sight';
export * from './signs';
export { ammunitionOf, kelvinsOf, seesByHeat } from './systems';

const OPEN_SKY_METRES = 1000;
/** From the back to the front. */
const PARTS: readonly HudPart[] = [
  bodyHeat,
  horizon,
  legs,
  speed,
  armour,
  objectiveMarker,
  markers,
  hits,
  lock,
  threat,
  pips,
  reticle,
  compass,
];

export class HudPainter {
  private readonly brush: Brush;

  /** The canvas is to cover the windscreen. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    this.brush = brushOf(canvas);
  }

  /** For when a font has arrived, or the canvas has been restored. */
  invalidate(): void {
    stampsOf(this.brush).clear();
  }

  /** With no state it only clears the canvas, for when the pilot is not in a mech. */
  paint(state: HudState | null): void {
    const { brush, canvas } = this;
    brush.resetTransform();
    brush.clearRect(0, 0, canvas.width, canvas.height);
    if (!state) return;

    const { windscreen } = state;
    const scale = windscreen.pixelsPerUnit * devicePixelRatio;
    const width = Math.round(windscreen.width * scale);
    const height = Math.round(windscreen.height * scale);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    brush.scale(scale, scale);
    brush.lineJoin = 'round';
    stampsOf(brush).begin(scale);
    const sight = { ...state, aim: aimOf(state) };
    for (const part of PARTS) part(brush, sight);
  }
}

function aimOf(state: HudState): Place {
  const { eye, yaw, pitch } = viewOf(state.seat.blueprint, state.pose);
  const metres = numberOf(state, 'HUD.range') || OPEN_SKY_METRES;
  return state.project(along(aimedRay(eye, yaw, pitch), metres)) ?? state.windscreen.centre;
}
