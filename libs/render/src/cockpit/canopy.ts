// The canopy's outlines for a layout, as SVG paths in its units.
import type { CockpitLayout } from './layout';

type Corner = readonly [x: number, y: number];

/** It hangs over the middle of the view, and holds the clock, the compass and the score. */
const BROW = { reach: 318, depth: 56, slope: 36 };
const RAIL = 7;
/** From the middle of the screen, from the roof to the floor. The outer pair is on ultrawides alone. */
const PILLARS = [
  { top: 400, elbow: 548, foot: 470 },
  { top: 880, elbow: 1060, foot: 990 },
];
/** How far out a dash that is narrower than the screen slopes, on its way down to the sill. */
const SHOULDER = 150;
/** Of the lit strip and its stripes, on a dash that is wide enough. */
const TRIM_REACH = 190;

export interface Canopy {
  /** Round what the pilot sees through. */
  opening: string;
  pillars: string;
  /** The glass outside the inner pillars. */
  sidePanes: string;
  /** The lit strip along the top of the dash. */
  strip: string;
  /** Where there are hazard stripes, and louvres. */
  stripes: string;
  louvres: string;
}

export function canopyOf(layout: CockpitLayout): Canopy {
  const { width, height, windscreen } = layout;
  const middle = width / 2;
  const mirrored = (corners: readonly Corner[]): Corner[] =>
    corners.map(([x, y]) => [width - x, y]);
  const bothSides = (corners: readonly Corner[]): string =>
    pathOf(corners) + pathOf(mirrored(corners));

  const side: Corner[] = [
    [middle - BROW.reach, BROW.depth],
    [middle - BROW.reach - BROW.slope, RAIL],
    [96, RAIL],
    [RAIL + 8, 78],
    ...footOf(layout),
  ];
  const pillars = PILLARS.filter(({ elbow }) => elbow < middle - 60).map(
    ({ top, elbow, foot }): Corner[] => [
      [middle - top, 0],
      [middle - elbow, 0.36 * height],
      [middle - foot, height],
    ],
  );
  const foot = windscreen.height;
  const trim = Math.min(TRIM_REACH, middle - (layout.dash?.left ?? 0));
  return {
    opening: `${pathOf([...side, ...mirrored(side).reverse()])}Z`,
    pillars: pillars.map(bothSides).join(''),
    sidePanes: bothSides([[0, 0], ...(pillars[0] ?? []), [0, height]]),
    strip: pathOf([
      [middle - trim + 80, foot + 8],
      [middle + trim - 80, foot + 8],
    ]),
    stripes: bothSides([
      [middle - trim, foot + 3],
      [middle - trim + 64, foot + 3],
      [middle - trim + 64, foot + 13],
      [middle - trim, foot + 13],
    ]),
    louvres: louvresOf(layout).map(bothSides).join(''),
  };
}

function hasShoulders({ dash }: CockpitLayout): boolean {
  return dash !== null && dash.left > SHOULDER + 60;
}

/** From the left of the screen, along the bottom of the opening. */
function footOf(layout: CockpitLayout): Corner[] {
  const { dash, sill, windscreen } = layout;
  const floor = hasShoulders(layout) ? sill : windscreen.height;
  const corner: Corner[] = [
    [RAIL, floor - 70],
    [60, floor],
  ];
  if (!dash || floor !== sill) return corner;
  return [
    ...corner,
    [dash.left - SHOULDER, sill],
    [dash.left - 46, dash.top + 34],
    [dash.left - 8, dash.top],
  ];
}

/** The slats of the vent beside the displays, where there is room for one. */
function louvresOf(layout: CockpitLayout): Corner[][] {
  const { dash, height } = layout;
  if (!dash || dash.left < 70) return [];
  return Array.from({ length: 8 }, (_, slat): Corner[] => {
    const y = height - 24 - 14 * slat;
    const reach = hasShoulders(layout) ? 122 - 8 * slat : Math.min(dash.left - 22, 130);
    return [
      [dash.left - reach, y],
      [dash.left - 20, y],
    ];
  });
}

function pathOf(corners: readonly Corner[]): string {
  return `M${corners.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}
