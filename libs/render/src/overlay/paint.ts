// What every 2D canvas is painted with: the theme's colours and fonts, its plate, and text that fits.
export type Brush = CanvasRenderingContext2D;
/** All that text needs of a brush, which one off the screen has too. */
type Pen = Brush | OffscreenCanvasRenderingContext2D;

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

const FONTS = {
  display: "'Chakra Petch', 'Inter Variable', system-ui, sans-serif",
  body: "'Inter Variable', system-ui, sans-serif",
  mono: "'JetBrains Mono Variable', ui-monospace, monospace",
} as const;

const PLATE_COLOR = faded(COLORS.void, 0.88);
const OUTLINE_COLOR = faded(COLORS.void, 0.7);

/** Text shrinks to this share of its size to fit, and is then condensed. */
const MIN_SHRINK = 0.65;
/** Clocks and scores make lines without end, so all are forgotten when there are this many. */
const MAX_SETTINGS = 600;

/** How a line of text is set so that it fits. */
interface Setting {
  font: string;
  letterSpacing: string;
  width: number;
}

/** By their text. Measuring a line costs more than painting it, and most are painted in every frame. */
const settings = new Map<string, { style: TextStyle; setting: Setting }[]>();

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

export interface TextStyle {
  size: number;
  color?: string;
  font?: keyof typeof FONTS;
  weight?: 500 | 700;
  align?: 'left' | 'center' | 'right';
  /** Between letters, in ems. Leave it out for users' text: it breaks up joined scripts. */
  spacing?: number;
  maxWidth?: number;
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
  const baseline = y + style.size * 0.35;
  brush.textAlign = style.align ?? 'left';
  if (style.outlined) {
    brush.lineJoin = 'round';
    brush.lineWidth = style.size / 5;
    brush.strokeStyle = OUTLINE_COLOR;
    brush.strokeText(text, x, baseline, style.maxWidth);
  }
  brush.fillStyle = style.color ?? COLORS.text;
  brush.fillText(text, x, baseline, style.maxWidth);
  return setting.width;
}

/** In CSS pixels, and never 0, though a frame that is out of view has no size. */
export function sizeOf({ clientWidth, clientHeight }: HTMLElement): Size {
  return { width: clientWidth || 1, height: clientHeight || 1 };
}

/** A canvas does not wait for its fonts. `sample` holds any users' text that is to be painted. */
export async function loadFonts(sample = ''): Promise<void> {
  const faces = Object.values(FONTS).flatMap((font) => [`500 1em ${font}`, `700 1em ${font}`]);
  // A font that does not come leaves the system's in its place.
  await Promise.allSettled(faces.map((face) => document.fonts.load(face, `A${sample}`)));
  settings.clear();
}

function settingOf(brush: Pen, text: string, style: TextStyle): Setting {
  const ways = settings.get(text) ?? [];
  for (const way of ways) if (isSetAlike(way.style, style)) return way.setting;
  if (settings.size >= MAX_SETTINGS) settings.clear();
  const setting = fitted(brush, text, style);
  settings.set(text, [...ways, { style, setting }]);
  return setting;
}

function isSetAlike(a: TextStyle, b: TextStyle): boolean {
  return (
    a.size === b.size &&
    a.font === b.font &&
    a.weight === b.weight &&
    a.spacing === b.spacing &&
    a.maxWidth === b.maxWidth
  );
}

/** At the largest size that fits. */
function fitted(brush: Pen, text: string, style: TextStyle): Setting {
  const { font = 'display', weight = 700, spacing = 0, maxWidth = Infinity } = style;
  const setAt = (size: number): Setting => {
    const type = {
      font: `${weight} ${size}px ${FONTS[font]}`,
      // As the brush writes it, so that the two can be compared.
      letterSpacing: `${Math.round(100 * spacing * size) / 100}px`,
    };
    setFont(brush, type);
    return { ...type, width: brush.measureText(text).width };
  };
  const full = setAt(style.size);
  if (full.width <= maxWidth) return full;
  const shrunk = setAt(style.size * Math.max(MIN_SHRINK, maxWidth / full.width));
  return { ...shrunk, width: Math.min(shrunk.width, maxWidth) };
}

function setFont(brush: Pen, { font, letterSpacing }: Omit<Setting, 'width'>): void {
  brush.font = font;
  // Assigning this derives the font again, even when it is the same.
  if (brush.letterSpacing !== letterSpacing) brush.letterSpacing = letterSpacing;
}
