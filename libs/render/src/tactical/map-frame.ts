// Which part of the ground the tactical map shows, and where on the screen. North, which is -Z, is up.
import { clamp, type Spot } from '@podbay/sim';
import type { Place } from '../hud/sight';
import { DESIGN_SIZE } from '../overlay/layout';
import type { Rect, Size } from '../overlay/paint';

export const MAP_ZOOM = { least: 1, most: 4 };
/** In the overlay's units: room for its clock above the map, and for its panels on each side. */
const OVERLAY_MARGIN = { top: 96, bottom: 20, side: 336 };
const BARE_MARGIN_PIXELS = 6;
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
  extent: number;
  zoom: number;
  /** As near to the middle as the map's edges allow. */
  focus: Spot;
}

export function mapFrameOf({ size, hasOverlay, extent, zoom, focus }: Framing): MapFrame {
  const box = boxOf(size, hasOverlay);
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

function boxOf({ width, height }: Size, hasOverlay: boolean): Rect {
  const scale = Math.min(width / DESIGN_SIZE.width, height / DESIGN_SIZE.height);
  const marginAt = (edge: keyof typeof OVERLAY_MARGIN): number =>
    hasOverlay ? OVERLAY_MARGIN[edge] * scale : BARE_MARGIN_PIXELS;
  const [x, y] = [marginAt('side'), marginAt('top')];
  return {
    x,
    y,
    width: Math.max(1, width - 2 * x),
    height: Math.max(1, height - y - marginAt('bottom')),
  };
}
