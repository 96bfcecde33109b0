import { expect, it } from 'vitest';
import { embedFonts, MAX_FONT_BYTES } from './fonts';

const face = (family: string, file: string, range: string): string =>
  `@font-face{font-family:${family};src:url(./${file}.woff2)format("woff2"),url(./${file}.woff);unicode-range:${range}}`;

const LOCAL = '@font-face{font-family:Plain Symbols;src:local(DejaVu Sans)}';
const CSS = [
  face('Inter Variable', 'cyrillic', 'U+301,U+400-45F'),
  face('Inter Variable', 'latin', 'U+??'),
  face('Noto Sans Arabic', 'arabic', 'U+6??'),
  face('Noto Sans Arabic', 'spare-latin', 'U+??'),
  LOCAL,
].join('');

function embeddedFor(text: string, bytes = 16): string[] {
  const css = embedFonts(CSS, text, (file) => Buffer.from(file.padEnd(bytes)));
  expect(css).toContain(LOCAL);
  expect(css).not.toContain('url(./');
  return [...css.matchAll(/base64,([^)]*)/g)].map(([, data]) => atob(data).split('.')[0]);
}

it('embeds the fonts of the scripts that are written, and no others', () => {
  expect(embeddedFor('Ace')).toEqual(['latin']);
  expect(embeddedFor('Ёжик')).toEqual(['cyrillic', 'latin']);
  expect(embeddedFor('نسر 龍')).toEqual(['latin', 'arabic']);
});

it('keeps to its budget, and serves Latin first', () => {
  expect(embeddedFor('نسر Ёжик', MAX_FONT_BYTES / 2)).toEqual(['latin', 'arabic']);
});
