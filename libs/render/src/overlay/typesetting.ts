// Sets a line of any script so that it fits its place on a canvas, and fetches the fonts for it.
import { fitOf, MIN_SHRINK } from '../theme/fitting';

/** All that text needs of a brush, which one off the screen has too. */
export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Typeface {
  size: number;
  font?: keyof typeof FONTS;
  weight?: 500 | 700;
  /** Between letters, in ems. It is left out of scripts whose letters it would break apart. */
  spacing?: number;
  maxWidth?: number;
}

/** How a line of text is set so that it fits. */
export interface Setting {
  /** The text, with its direction. */
  line: string;
  font: string;
  letterSpacing: string;
  size: number;
  width: number;
  /** Its accents are piled so high that they must be cut to this, about the line's middle. */
  clipHeight: number | null;
}

const FONTS = {
  display: "'Chakra Petch', 'Inter Variable'",
  body: "'Inter Variable'",
  mono: "'JetBrains Mono Variable'",
} as const;
const WEIGHTS = [500, 700];

/** The first-choice fonts have all of these, and a short list of fonts is quicker to set. */
const PLAIN = /^[ -ÿ]*$/;
const JOINED = /[\p{sc=Arabic}\p{sc=Devanagari}\p{M}\u200d]/u;
const RIGHT_TO_LEFT = /^[^\p{sc=Latin}]*[\p{sc=Arabic}\p{sc=Hebrew}][^\p{sc=Latin}]*$/u;
/** In ems: the room that a line's ink has above and below its baseline. */
const INK = { ascent: 1.15, descent: 0.45 };
/** Clocks and scores make lines without end, so all are forgotten when there are this many. */
const MAX_SETTINGS = 600;

/** By their text. Measuring a line costs more than painting it, and most are painted in every frame. */
const settings = new Map<string, { face: Typeface; setting: Setting }[]>();
/** The theme's fallback fonts, once `loadFonts` has read them. */
let anyScript = 'sans-serif';

/** A canvas does not wait for its fonts. `sample` holds any users' text that is to be painted. */
export async function loadFonts(sample = ''): Promise<void> {
  const { fonts, documentElement } = document;
  const faces = Object.values(FONTS).flatMap((font) => WEIGHTS.map((it) => `${it} 1em ${font}`));
  // A font that does not come leaves the system's in its place.
  await Promise.allSettled(faces.map((face) => fonts.load(face, `A${sample}`)));
  anyScript = getComputedStyle(documentElement).getPropertyValue('--any-script') || anyScript;

  // `load` would fetch every fallback, Unifont too. Measuring fetches the next one that is needed.
  const pen = PLAIN.test(sample) ? null : document.createElement('canvas').getContext('2d');
  while (pen) {
    for (const weight of WEIGHTS) {
      pen.font = `${weight} 1em ${FONTS.body}, ${anyScript}`;
      pen.measureText(sample);
    }
    if (![...fonts].some(({ status }) => status === 'loading')) break;
    await Promise.allSettled(
      [...fonts].flatMap((it) => (it.status === 'loading' ? it.loaded : [])),
    );
  }
  settings.clear();
}

export function settingOf(pen: Pen, text: string, face: Typeface): Setting {
  const ways = settings.get(text) ?? [];
  for (const way of ways) if (isSetAlike(way.face, face)) return way.setting;
  if (settings.size >= MAX_SETTINGS) settings.clear();
  const setting = fitted(pen, text, face);
  settings.set(text, [...ways, { face, setting }]);
  return setting;
}

export function setFont(pen: Pen, type: Pick<Setting, 'font' | 'letterSpacing'>): void {
  pen.font = type.font;
  // Assigning this derives the font again, even when it is the same.
  if (pen.letterSpacing !== type.letterSpacing) pen.letterSpacing = type.letterSpacing;
}

function isSetAlike(a: Typeface, b: Typeface): boolean {
  return (
    a.size === b.size &&
    a.font === b.font &&
    a.weight === b.weight &&
    a.spacing === b.spacing &&
    a.maxWidth === b.maxWidth
  );
}

/** At the largest size that fits. */
function fitted(pen: Pen, text: string, face: Typeface): Setting {
  const { font = 'display', weight = 700, maxWidth = Infinity } = face;
  const families = `${FONTS[font]}, ${PLAIN.test(text) ? 'sans-serif' : anyScript}`;
  const spacing = JOINED.test(text) ? 0 : (face.spacing ?? 0);
  const line = RIGHT_TO_LEFT.test(text) ? `\u2067${text}\u2069` : text;
  const setAt = (size: number): Setting & { tallness: number } => {
    const type = {
      font: `${weight} ${size}px ${families}`,
      // As the brush writes it, so that the two can be compared.
      letterSpacing: `${Math.round(100 * spacing * size) / 100}px`,
    };
    setFont(pen, type);
    const ink = pen.measureText(line);
    const reach = Math.max(
      ink.actualBoundingBoxAscent / INK.ascent,
      ink.actualBoundingBoxDescent / INK.descent,
    );
    const tallness = reach / face.size;
    const clipHeight = tallness > 1.05 ? (INK.ascent + INK.descent) * face.size : null;
    return { ...type, line, size, width: ink.width, clipHeight, tallness };
  };

  const full = setAt(face.size);
  const lowered = full.clipHeight ? Math.max(MIN_SHRINK, 1 / full.tallness) : 1;
  const shrink = Math.min(fitOf(full.width, maxWidth).shrink, lowered);
  if (shrink === 1) return full;
  const shrunk = setAt(face.size * shrink);
  return { ...shrunk, width: Math.min(shrunk.width, maxWidth) };
}
