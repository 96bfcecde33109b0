// Where everything goes when one monitor has to be the whole cockpit.
import { clamp, type DisplayName } from '@podbay/sim';
import type { Windscreen } from '../hud/sight';
import type { Size } from '../overlay/paint';

/** Every screen is at least this many units wide and high, whatever its size in pixels. */
const DESIGN = { width: 1280, height: 720 };
/** Along the dash, from the left. */
const ORDER: readonly DisplayName[] = ['heat', 'comm', 'one', 'radar', 'two', 'three'];
const BEZEL = { width: 250, radarWidth: 270, height: 240, gap: 2 };
/** At this scale all six fit in a row. They shrink toward it only as the pixels allow. */
const LEAST_SCALE = 0.82;
/** The dash stands this far above its displays, and with none is no more than a sill. */
const COWL = 16;
const SILL = 24;
/** Pillars and brow take about this much off the top of the view. */
const ROOF = 30;

/** In units, but for `screen`. */
export interface CockpitLayout extends Size {
  /** In CSS pixels. */
  screen: Size;
  windscreen: Windscreen;
  sill: number;
  /** Null with no displays in it. */
  dash: { left: number; top: number } | null;
  mounts: Mount[];
  /** The one that hangs from the roof at the right, when the dash is too narrow for them all. */
  overhead: Mount | null;
}

export interface Mount extends Size {
  display: DisplayName;
  x: number;
  y: number;
}

/** A smaller `design` makes everything larger, for a phone. */
export function cockpitLayoutOf(
  screen: Size,
  displays: readonly DisplayName[],
  design = DESIGN,
): CockpitLayout {
  const pixelsPerUnit = Math.min(screen.width / design.width, screen.height / design.height);
  const [width, height] = [screen.width / pixelsPerUnit, screen.height / pixelsPerUnit];
  const scale = clamp(1 / pixelsPerUnit, LEAST_SCALE, 1);
  const sizeOf = (display: DisplayName): Size => ({
    width: scale * (display === 'radar' ? BEZEL.radarWidth : BEZEL.width),
    height: scale * BEZEL.height,
  });
  const lengthOf = (row: readonly DisplayName[]): number =>
    row.reduce((sum, display) => sum + sizeOf(display).width + BEZEL.gap, 0);

  const wanted = ORDER.filter((display) => displays.includes(display));
  const isCrowded = lengthOf(wanted) > width;
  const row = wanted.filter((display) => !isCrowded || display !== 'comm');
  const left = (width - lengthOf(row)) / 2;
  const rowTop = height - scale * BEZEL.height - BEZEL.gap;
  const mounts = row.map((display, at): Mount => {
    const x = left + lengthOf(row.slice(0, at)) + BEZEL.gap / 2;
    return { display, x, y: rowTop, ...sizeOf(display) };
  });
  const comm = sizeOf('comm');
  const overhead: Mount | null = isCrowded
    ? { display: 'comm', x: width - comm.width - BEZEL.gap, y: BEZEL.gap, ...comm }
    : null;

  const sill = height - SILL;
  const dash = row.length > 0 ? { left, top: rowTop - COWL } : null;
  const foot = dash?.top ?? sill;
  const centre = { x: width / 2, y: (ROOF + foot) / 2 };
  return {
    screen,
    width,
    height,
    windscreen: { width, height: foot, centre, pixelsPerUnit },
    sill,
    dash,
    mounts: overhead ? [...mounts, overhead] : mounts,
    overhead,
  };
}

/** For the styles of whatever is placed by the layout. `--unit` is a length, and the rest are numbers of it. */
export function variablesOf({
  windscreen,
  overhead,
  height,
}: CockpitLayout): Record<string, string> {
  return {
    '--unit': `${windscreen.pixelsPerUnit}px`,
    '--aim': String(windscreen.centre.y),
    '--dash': String(height - windscreen.height),
    '--overhead': String(overhead?.width ?? 0),
  };
}

/** The style that puts a display in its mount. */
export function placeOfMount(
  { x, y, width }: Mount,
  { windscreen }: CockpitLayout,
): Record<string, string> {
  const pixels = (units: number): string => `${Math.round(units * windscreen.pixelsPerUnit)}px`;
  return { left: pixels(x), top: pixels(y), width: pixels(width) };
}
