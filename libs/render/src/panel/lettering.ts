// Text on the glass. It never shrinks to fit: it is condensed a little, and then cut short.
import type { Lettering } from '@podbay/formats';
import { loadFonts, paintText, textWidth, type Brush, type Rect } from '../overlay/paint';

const NARROWEST = 0.72;
const SHARES = { left: 0, center: 0.5, right: 1 };
const MAX_FITTINGS = 200;

const graphemes = new Intl.Segmenter();
const cuts = new Map<string, string>();
const arrivals = new WeakMap<Document, { count: number }>();

export function paintLettering(
  brush: Brush,
  text: string,
  box: Rect,
  { size, align }: Lettering,
  color: string,
): void {
  if (text === '') return;
  const style = { size, align, color };
  const [x, y] = [box.x + box.width * SHARES[align], box.y + box.height / 2];
  const isPlain = /^[ -~°]*$/.test(text);
  if (isPlain && textWidth(brush, text, style) <= box.width) {
    paintText(brush, text, x, y, style);
    return;
  }
  const shown = cutShort(brush, text, size, box.width / NARROWEST);
  brush.save();
  // Some scripts reach far above and below the line.
  brush.beginPath();
  brush.rect(box.x, box.y - 1, box.width, box.height + 2);
  brush.clip();
  brush.translate(x, y);
  brush.scale(Math.min(1, box.width / textWidth(brush, shown, style)), 1);
  paintText(brush, shown, 0, 0, style);
  brush.restore();
}

/** Breaks a sentence between its words. */
export function wrapped(brush: Brush, text: string, size: number, width: number): string[] {
  return text.split(' ').reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    const fits = lines.length > 0 && textWidth(brush, longer, { size }) <= width;
    return fits ? lines.with(-1, longer) : [...lines, word];
  }, []);
}

/** It goes up whenever a font reaches a document, which leaves all that was painted out of date. */
export function fontsArrivedIn(document: Document): number {
  const known = arrivals.get(document);
  if (known) return known.count;
  const tally = { count: 0 };
  arrivals.set(document, tally);
  const count = async (): Promise<void> => {
    await loadFonts();
    cuts.clear();
    tally.count++;
  };
  document.fonts.addEventListener('loadingdone', () => void count());
  return tally.count;
}

function cutShort(brush: Brush, text: string, size: number, width: number): string {
  const key = `${size} ${width} ${text}`;
  let shown = cuts.get(key);
  if (shown !== undefined) return shown;
  const fits = (line: string): boolean => textWidth(brush, line, { size }) <= width;
  shown = text;
  if (!fits(text)) {
    shown = '…';
    for (const { index } of graphemes.segment(text)) {
      const longer = `${text.slice(0, index).trimEnd()}…`;
      if (!fits(longer)) break;
      shown = longer;
    }
  }
  if (cuts.size >= MAX_FITTINGS) cuts.clear();
  cuts.set(key, shown);
  return shown;
}
