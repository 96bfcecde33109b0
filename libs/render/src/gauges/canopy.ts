// The frame of the canopy, and the panel along its foot that the displays are set in.
import { HANDLING } from '@podbay/sim';
import {
  COLORS,
  faded,
  paintPlate,
  paintText,
  type Brush,
  type Rect,
  type Size,
} from '../overlay/paint';
import { stroke, type CockpitState } from './cockpit';

const DISPLAY = { width: 196, height: 150, gap: 10 };
const WING_WIDTH = 2 * DISPLAY.width + 3 * DISPLAY.gap;
const WING_HEIGHT = DISPLAY.height + 2 * DISPLAY.gap;
export const SILL_HEIGHT = 66;
/** The sill rises to take this display, for a pilot whose mech makes heat. */
const HEAT = { width: 400, height: 80 };

type Place = 0 | 1 | 2 | 3;

export function hasHeat({ seat }: CockpitState): boolean {
  return HANDLING[seat.experience].heat !== 'off';
}

/** Its outlines, for one size of canvas. */
export interface Canopy {
  /** What the pilot sees through. */
  opening: Path2D;
  edges: Path2D;
}

export function canopyOf({ width, height }: Size, state: CockpitState): Canopy {
  const mirrored = (half: [number, number][]): [number, number][] => [
    ...half,
    ...half.map(([x, y]): [number, number] => [width - x, y]).reverse(),
  ];
  const wing = height - WING_HEIGHT;
  const sill = height - SILL_HEIGHT - (hasHeat(state) ? HEAT.height + 4 : 0);
  const top = mirrored([
    [0, 190],
    [14, 84],
    [46, 58],
    [236, 58],
    [288, 8],
  ]);
  const foot = mirrored([
    [0, wing - 120],
    [14, wing - 22],
    [40, wing],
    [WING_WIDTH, wing],
    [WING_WIDTH + 0.67 * (sill - wing), sill],
  ]);
  const edges = pathThrough(top);
  edges.addPath(pathThrough(foot));
  return { opening: pathThrough([...top, ...foot.toReversed()]), edges };
}

function pathThrough(points: readonly [number, number][]): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  return path;
}

export function paintMetal(brush: Brush, { x, y, width, height }: Rect): void {
  brush.fillStyle = '#0c1219';
  brush.fillRect(x, y, width, height);
}

/** Wipes the opening, and has `paint` fill it without marking the frame. */
export function paintThrough(brush: Brush, size: Size, canopy: Canopy, paint: () => void): void {
  brush.save();
  brush.clip(canopy.opening);
  brush.clearRect(0, 0, size.width, size.height);
  paint();
  brush.restore();
  brush.strokeStyle = '#35475a';
  brush.lineWidth = 2;
  brush.stroke(canopy.edges);
}

export function glassOf(size: Size, place: Place): Rect {
  const { width, height, gap } = DISPLAY;
  const x = gap + (place % 2) * (width + gap) + (place < 2 ? 0 : size.width - WING_WIDTH);
  return { x, y: size.height - height - gap, width, height };
}

export function heatGlassOf({ width, height }: Size): Rect {
  return { ...HEAT, x: (width - HEAT.width) / 2, y: height - SILL_HEIGHT - HEAT.height + 4 };
}

/** Opens one of the four displays in the wings, counted from the left. */
export function openDisplay(brush: Brush, size: Size, place: Place, title: string): Rect {
  return openGlass(brush, glassOf(size, place), title);
}

/** Paints a display's glass and title, and returns the space left inside it. */
export function openGlass(brush: Brush, glass: Rect, title: string): Rect {
  const { x, width, height } = glass;
  paintPlate(brush, glass, 9, '#06141a');
  stroke(brush, faded(COLORS.cyan, 0.28), 1);
  paintText(brush, title.toUpperCase(), x + 10, glass.y + 13, {
    size: 11,
    color: COLORS.muted,
    spacing: 0.14,
  });
  return { x: x + 10, y: glass.y + 26, width: width - 20, height: height - 34 };
}
