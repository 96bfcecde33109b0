// What every card of a reel is painted on: its frame, its heading, and the way that things arrive.
import { clamp, type Mission } from '@podbay/sim';
import { EYEBROW } from '../overlay/marks';
import {
  COLORS,
  faded,
  paintPlate,
  paintText,
  textWidth,
  type Brush,
  type Rect,
  type Size,
  type TextStyle,
} from '../overlay/paint';

/** Cards are laid out in this, in the middle of a screen of any shape. */
export const FRAME: Size = { width: 1280, height: 720 };
export const MIDDLE_X = FRAME.width / 2;
/** What is left of the frame under a heading. */
export const BODY: Rect = { x: 56, y: 158, width: 1168, height: 494 };
export const LABEL: TextStyle = { ...EYEBROW, size: 17 };

/** One frame of a segment. */
export interface Easel {
  brush: Brush;
  mission: Mission;
  elapsedSeconds: number;
  lengthSeconds: number;
}

const ARRIVAL_SECONDS = 0.45;

/** From 0 to 1, quickly at first. */
export function eased(progress: number): number {
  return 1 - (1 - clamp(progress, 0, 1)) ** 3;
}

/** How far in a thing is that is due `share` of the way through. A hurried card hurries it too. */
export function arrival({ elapsedSeconds, lengthSeconds }: Easel, share: number): number {
  const seconds = Math.min(ARRIVAL_SECONDS, lengthSeconds / 8);
  return eased((elapsedSeconds - share * lengthSeconds) / seconds);
}

/** Paints what is `shown` of the way in, from an offset. */
export function arriving(
  brush: Brush,
  shown: number,
  { x = 0, y = 0 }: { x?: number; y?: number },
  paint: () => void,
): void {
  if (shown <= 0) return;
  brush.save();
  brush.globalAlpha *= shown;
  brush.translate((1 - shown) * x, (1 - shown) * y);
  paint();
  brush.restore();
}

export function paintHeading({ brush }: Easel, eyebrow: string, title: string, shown = 1): void {
  const centred = { align: 'center', maxWidth: BODY.width } as const;
  paintText(brush, eyebrow.toUpperCase(), MIDDLE_X, 56, {
    ...LABEL,
    ...centred,
    color: COLORS.cyan,
  });
  arriving(brush, shown, { y: 24 }, () =>
    paintText(brush, title, MIDDLE_X, 104, { ...centred, size: 54 }),
  );
}

/** A plate that glows with a pilot's paint, and has a bar of it down its left side. */
export function paintPilotPlate(brush: Brush, rect: Rect, color: string): void {
  const { x, y, width, height } = rect;
  const glow = brush.createLinearGradient(x, y, x + width, y + height);
  glow.addColorStop(0, faded(color, 0.34));
  glow.addColorStop(0.7, faded(color, 0.03));
  paintPlate(brush, rect, Math.min(14, height / 4), faded(COLORS.panel, 0.93));
  brush.save();
  brush.clip();
  brush.fillStyle = glow;
  brush.fill();
  brush.fillStyle = color;
  brush.fillRect(x, y, 5, height);
  brush.restore();
}

/** Dark words on a bright tab, from the middle of its left edge. Returns its width. */
export function paintTab(
  brush: Brush,
  words: string,
  x: number,
  y: number,
  size: number,
  color: string = COLORS.amber,
): number {
  const style = { size, spacing: 0.1, color: COLORS.void };
  const width = textWidth(brush, words.toUpperCase(), style) + 1.4 * size;
  paintPlate(brush, { x, y: y - 0.8 * size, width, height: 1.6 * size }, 0.35 * size, color);
  paintText(brush, words.toUpperCase(), x + 0.75 * size, y, style);
  return width;
}

/** Equal cells in rows, centred in `room`. A short last row is centred too. */
export function gridOf(
  count: number,
  columns: number,
  cell: Size,
  gap: number,
  room: Rect,
): Rect[] {
  const spanOf = (cells: number, each: number): number => cells * (each + gap) - gap;
  const top = room.y + (room.height - spanOf(Math.ceil(count / columns), cell.height)) / 2;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const left = room.x + (room.width - spanOf(inRow, cell.width)) / 2;
    const x = left + (index % columns) * (cell.width + gap);
    return { ...cell, x, y: top + row * (cell.height + gap) };
  });
}
