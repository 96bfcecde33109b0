// An image on the glass: a widget by itself, a lamp's legend, or a needle.
import type { AssetCard } from '../assets/card';
import type { PageReader, Value } from '../notation/reader';
import type { Content } from './content';
import { readColor } from './paints';

/** It is scaled to its box at every repaint. */
export const MAX_GAUGE_ART_SIDE = 1024;

export interface GaugeArt {
  card: AssetCard<'image'>;
  /** What is left unpainted: a colour as `#rrggbb`, or a place in its palette. */
  clear: string | number | null;
  /** With no `ink` of its own, it keeps its colours on a display that has any. */
  keepsColors: boolean;
}

/** `options` are those of its widget. @throws InputError */
export function readGaugeArt(file: Value, options: PageReader, content: Content): GaugeArt {
  const card = content.asset(file, 'image');
  if (Math.max(card.facts.width, card.facts.height) > MAX_GAUGE_ART_SIDE) {
    throw file.expected(`an image of at most ${MAX_GAUGE_ART_SIDE} pixels each way`);
  }
  const clear = options.optional('clear');
  return {
    card,
    clear: clear ? readClear(clear, card) : null,
    keepsColors: !options.optional('ink'),
  };
}

function readClear(value: Value, { file, facts }: AssetCard<'image'>): string | number {
  if (value.text.startsWith('#')) return readColor(value);
  if (facts.isIndexed) return value.integer({ min: 0, max: 255 });
  throw value.expected(`a colour such as #ff00ff, since ${file} is no PCX with a palette`);
}
