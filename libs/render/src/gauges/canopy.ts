// The frame of the canopy, and the panel along its foot that the displays are set in.
import {
  COLORS,
  faded,
  paintPlate,
  paintText,
  tracePlate,
  type Brush,
  type Rect,
  type Size,
} from '../overlay/paint';
import { fill, stroke, tracePath, type Gauge } from './cockpit';

const DISPLAY = { width: 196, height: 150, gap: 10 };
const WING_WIDTH = 2 * DISPLAY.width + 3 * DISPLAY.gap;
const WING_HEIGHT = DISPLAY.height + 2 * DISPLAY.gap;
export const SILL_HEIGHT = 66;

export const canopy: Gauge = (brush, { width, height }) => {
  const mirrored = (half: [number, number][]): [number, number][] => [
    ...half,
    ...half.map(([x, y]): [number, number] => [width - x, y]).reverse(),
  ];
  const metal = (edge: [number, number][], y: number): void => {
    tracePath(brush, [[0, y], ...edge, [width, y]]);
    fill(brush, '#0c1219');
    tracePath(brush, edge);
    stroke(brush, '#35475a', 2);
  };
  const wing = height - WING_HEIGHT;
  const sill = height - SILL_HEIGHT;
  metal(
    mirrored([
      [0, 190],
      [14, 84],
      [46, 58],
      [236, 58],
      [288, 8],
    ]),
    0,
  );
  metal(
    mirrored([
      [0, wing - 120],
      [14, wing - 22],
      [40, wing],
      [WING_WIDTH, wing],
      [WING_WIDTH + 70, sill],
    ]),
    height,
  );
};

/** Paints one of the four displays' glass and title, and returns the space left inside it. */
export function openDisplay(brush: Brush, size: Size, place: 0 | 1 | 2 | 3, title: string): Rect {
  const { width, height, gap } = DISPLAY;
  const x = gap + (place % 2) * (width + gap) + (place < 2 ? 0 : size.width - WING_WIDTH);
  const glass = { x, y: size.height - height - gap, width, height };
  paintPlate(brush, glass, 9, '#06141a');
  tracePlate(brush, glass, 9);
  stroke(brush, faded(COLORS.cyan, 0.28), 1);
  paintText(brush, title.toUpperCase(), x + 10, glass.y + 13, {
    size: 11,
    color: COLORS.muted,
    spacing: 0.14,
  });
  return { x: x + 10, y: glass.y + 26, width: width - 20, height: height - 34 };
}
