// Where each of the overlay's panels goes, on a lobby's screen or on a phone held either way.
import { clamp } from '@podbay/sim';
import { MAX_KILL_NOTICES, MAX_RANKING_ROWS } from './captions';
import type { Brush, Rect, Size } from './paint';

/** A panel is painted about one of its corners or edges, which is put here. */
export interface Slot {
  x: number;
  y: number;
  scale: number;
}

export interface Layout {
  /** The middle of the top edge, for the clock and all that hangs from it. */
  scorebug: Slot;
  banner: Slot;
  /** Upper right, level with the clock or clear of what hangs from it. */
  kills: Slot;
  killsUnderContest: Slot;
  killNotices: number;
  /** Upper left. It is left out where it has no rows. */
  ranking: Slot;
  rankingRows: number;
  /** Lower left. */
  caption: Slot;
  /** Lower right, for more teams than the scorebug holds. */
  teams: Slot;
  teamRows: number;
}

/** The overlay is laid out for this size, and scaled to the screen. */
export const DESIGN_SIZE: Size = { width: 1280, height: 720 };
/** Between these sizes the compact overlay's type stays the same, and outside them it is scaled. */
const COMPACT = {
  least: { width: 480, height: 300 },
  most: { width: 1000, height: 562 },
  pixelsPerUnit: 0.85,
};

/** `pixels` is the canvas's size on the page. */
export function designFor(pixels: Size, isCompact: boolean): Size {
  if (!isCompact) return DESIGN_SIZE;
  const { least, most, pixelsPerUnit } = COMPACT;
  return {
    width: clamp(pixels.width / pixelsPerUnit, least.width, most.width),
    height: clamp(pixels.height / pixelsPerUnit, least.height, most.height),
  };
}

export function layoutOf(screen: Size, isCompact: boolean): Layout {
  return isCompact ? compactLayout(screen) : fullLayout(screen);
}

/** Paints a panel in its slot, and gives the space that it took on the screen. */
export function placed(brush: Brush, { x, y, scale }: Slot, paint: () => Rect[]): Rect[] {
  brush.save();
  brush.transform(scale, 0, 0, scale, x, y);
  const plates = paint();
  brush.restore();
  return plates.map((plate) => ({
    x: x + scale * plate.x,
    y: y + scale * plate.y,
    width: scale * plate.width,
    height: scale * plate.height,
  }));
}

function fullLayout({ width, height }: Size): Layout {
  const margin = 32;
  // Review's controls fit below this.
  const foot = height - 68;
  return {
    scorebug: slot(width / 2, margin),
    banner: slot(width / 2, 136),
    kills: slot(width - margin, margin),
    killsUnderContest: slot(width - margin, 134),
    killNotices: MAX_KILL_NOTICES,
    ranking: slot(margin, margin),
    rankingRows: MAX_RANKING_ROWS,
    caption: slot(margin, foot),
    teams: slot(width - margin, foot),
    teamRows: 6,
  };
}

function compactLayout({ width, height }: Size): Layout {
  const [margin, scale] = [12, 0.78];
  const isWide = width >= 940 && height >= 380;
  const isRoomy = isWide || height >= 420;
  const [right, foot] = [width - margin, height - margin];
  return {
    scorebug: slot(width / 2, margin, scale),
    banner: slot(width / 2, 94, isRoomy ? 0.6 : 0.38),
    kills: slot(right, isWide ? margin : 64, scale),
    killsUnderContest: slot(right, 92, scale),
    killNotices: isRoomy ? 3 : 1,
    ranking: isWide ? slot(margin, margin, scale) : slot(margin, foot - 184, 0.64),
    rankingRows: isWide ? 4 : isRoomy ? 3 : 0,
    caption: slot(margin, foot, scale),
    teams: slot(right, foot - 72, 0.62),
    teamRows: isRoomy ? 4 : 2,
  };
}

function slot(x: number, y: number, scale = 1): Slot {
  return { x, y, scale };
}
