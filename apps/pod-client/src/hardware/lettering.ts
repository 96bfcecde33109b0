// Sets a name in dots. The browser shapes it, so joined and right-to-left scripts come out right.
import { gridOf, type Lettering } from './sign-dots';

/** The theme's last resort, Unifont, comes first here: it is drawn on a grid of this many dots. */
const FONT_DOTS = 16;
/** It cannot join or stack the letters of these, so each has a Noto font. */
const SHAPED_SCRIPTS = ['Arabic', 'Devanagari', 'Thai'];
const SHEET = { margin: 8, baseline: 24, height: 40 };
const LIT_ALPHA = 110;

export async function letteringOf(text: string): Promise<Lettering> {
  const scripts = SHAPED_SCRIPTS.filter((name) => new RegExp(`\\p{sc=${name}}`, 'u').test(text));
  const families = [...scripts.map((name) => `"Noto Sans ${name}"`), 'Unifont', '"Noto Emoji"'];
  const font = `${FONT_DOTS}px ${families.join()}, sans-serif`;
  // With no console to fetch a font from, the machine's own will do.
  await document.fonts.load(font, text).catch(() => undefined);
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return { dots: [], width: 0, height: 0 };

  pen.font = font;
  const width = (canvas.width = Math.ceil(pen.measureText(text).width) + 2 * SHEET.margin);
  // Sizing a canvas resets its font.
  pen.font = font;
  pen.fillText(text, SHEET.margin, SHEET.baseline);
  const { data } = pen.getImageData(0, 0, width, SHEET.height);
  const ink = gridOf(width, SHEET.height).filter((_, at) => (data[at * 4 + 3] ?? 0) > LIT_ALPHA);
  const [xs, ys] = [ink.map(([x]) => x), ink.map(([, y]) => y)];
  const [left, top] = [Math.min(width, ...xs), Math.min(SHEET.height, ...ys)];
  return {
    dots: ink.map(([x, y]) => [x - left, y - top]),
    width: Math.max(left, ...xs) - left + 1,
    height: Math.max(top, ...ys) - top + 1,
  };
}
