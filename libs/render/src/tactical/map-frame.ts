// Which part of the ground the tactical map shows, and where on the screen. North, which is -Z, is up.
import { clamp, type Spot } from '@podbay/sim';
import type { Place } from '../hud/sight';
import { DESIGN_SIZE } from '../overlay/layout';
import type { Rect, Size } from '../overlay/paint';

export const MAP_ZOOM = { least: 1, most: 4 };
const MARGINS = {
  /** In the overlay's units: room for its clock above the map, and for its panels on each side. */
  overlay: { left: 372, right: 372, top: 96, bottom: 20 },
  /** In pixels, with room for a strip of buttons. */
  bare: { left: 6, right: 68, top: 6, bottom: 6 },
};
const CONTEST_FOOT = 134;
/** A little ground is shown beyond the boundary. */
const BORDER_SHARE = 1.02;

export interface MapFrame {
  /** In CSS pixels. */
  box: Rect;
  /** The spot in the middle of the box. */
  centre: Spot;
  pixelsPerMetre: number;
  /** The size of its marks and lettering, which is 1 on a phone. */
  unit: number;
}

export interface Framing {
  size: Size;
  hasOverlay: boolean;
  /** Teams or an objective, whose panel hangs from the clock. */
  hasContest: boolean;
  extent: number;
  zoom: number;
  /** As near to the middle as the map's edges allow. */
  focus: Spot;
}

export function mapFrameOf(framing: Framing): MapFrame {
  const { extent, zoom, focus } = framing;
  const box = boxOf(framing);
  const [side, reach] = [Math.min(box.width, box.height), extent * BORDER_SHARE];
  const pixelsPerMetre = (zoom * side) / (2 * reach);
  const kept = (metres: number, pixels: number): number => {
    const slack = Math.max(0, reach - pixels / 2 / pixelsPerMetre);
    return clamp(metres, -slack, slack) + 0;
  };
  const centre = { x: kept(focus.x, box.width), z: kept(focus.z, box.height) };
  return { box, centre, pixelsPerMetre, unit: Math.max(1, side / 480) };
}

export function placeOnMap({ box, centre, pixelsPerMetre }: MapFrame, { x, z }: Spot): Place {
  return {
    x: box.x + box.width / 2 + (x - centre.x) * pixelsPerMetre,
    y: box.y + box.height / 2 + (z - centre.z) * pixelsPerMetre,
  };
}

function boxOf({ size: { width, height }, hasOverlay, hasContest }: Framing): Rect {
  const scale = hasOverlay ? Math.min(width / DESIGN_SIZE.width, height / DESIGN_SIZE.height) : 1;
  const { left, right, top, bottom } = MARGINS[hasOverlay ? 'overlay' : 'bare'];
  const y = scale * (hasOverlay && hasContest ? CONTEST_FOOT : top);
  return {
    x: scale * left,
    y,
    width: Math.max(1, width - scale * (left + right)),
    height: Math.max(1, height - y - scale * bottom),
  };
}
