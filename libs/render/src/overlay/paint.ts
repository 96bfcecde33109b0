// What every 2D canvas is painted with: the theme's colours and fonts, its plate, and text that fits.
import { setFont, settingOf, type Pen, type Typeface } from './typesetting';

export { loadFonts } from './typesetting';

export type Brush = CanvasRenderingContext2D;

/** The same as `theme.css`, which a canvas cannot read. */
export const COLORS = {
  void: '#080c11',
  panel: '#10171f',
  raised: '#18222d',
  line: '#293745',
  text: '#e9eff4',
  muted: '#97a8b8',
  amber: '#ffb238',
  cyan: '#5fdcf0',
  green: '#62dd94',
  red: '#ff6b5e',
} as const;

const PLATE_COLOR = faded(COLORS.void, 0.88);
const OUTLINE_COLOR = faded(COLORS.void, 0.7);

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

export interface TextStyle extends Typeface {
  color?: string;
  align?: 'left' | 'center' | 'right';
  /** A dark edge, for text straight over the scene. */
  outlined?: boolean;
}

/** A `#rrggbb` colour, made partly clear. */
export function faded(color: string, opacity: number): string {
  const alpha = Math.round(Math.min(1, Math.max(0, opacity)) * 255);
  return color + alpha.toString(16).padStart(2, '0');
}

export function brushOf(canvas: HTMLCanvasElement): Brush {
  const brush = canvas.getContext('2d');
  if (!brush) throw new Error('This canvas is already in use for something other than 2D');
  return brush;
}

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** Outlines an armour plate, with two corners cut, ready to be filled, stroked or clipped to. */
export function tracePlate(brush: Brush, { x, y, width, height }: Rect, cut: number): void {
  brush.beginPath();
  brush.moveTo(x, y);
  brush.lineTo(x + width - cut, y);
  brush.lineTo(x + width, y + cut);
  brush.lineTo(x + width, y + height);
  brush.lineTo(x + cut, y + height);
  brush.lineTo(x, y + height - cut);
  brush.closePath();
}

/** Leaves its outline as the brush's path. */
export function paintPlate(brush: Brush, rect: Rect, cut: number, color = PLATE_COLOR): void {
  tracePlate(brush, rect, cut);
  brush.fillStyle = color;
  brush.fill();
}

/** How wide `paintText` would make it. */
export function textWidth(brush: Brush, text: string, style: TextStyle): number {
  return settingOf(brush, text, style).width;
}

/** Paints one line, with its middle at `y`, and returns its width. */
export function paintText(
  brush: Pen,
  text: string,
  x: number,
  y: number,
  style: TextStyle,
): number {
  const setting = settingOf(brush, text, style);
  setFont(brush, setting);
  // The middle of a capital, which is the same in every fallback font, unlike the em's middle.
  const baseline = y + setting.size * 0.35;
  const { line, width, clipHeight } = setting;
  brush.textAlign = style.align ?? 'left';
  if (clipHeight) {
    brush.save();
    brush.beginPath();
    brush.rect(x - width - style.size, y - clipHeight / 2, 2 * (width + style.size), clipHeight);
    brush.clip();
  }
  if (style.outlined) {
    brush.lineJoin = 'round';
    brush.lineWidth = style.size / 5;
    brush.strokeStyle = OUTLINE_COLOR;
    brush.strokeText(line, x, baseline, style.maxWidth);
  }
  brush.fillStyle = style.color ?? COLORS.text;
  brush.fillText(line, x, baseline, style.maxWidth);
  if (clipHeight) brush.restore();
  return width;
}

/** In CSS pixels, and never 0, though a frame that is out of view has no size. */
export function sizeOf({ clientWidth, clientHeight }: HTMLElement): Size {
  return { width: clientWidth || 1, height: clientHeight || 1 };
}
