// Each mission reads much the same files as the last, so their parsed pages are kept and shared.
import { parseNotation, type ParsedPage } from '../notation/notation';

/** Several times what ships. Spools bring files of their own, under any names. */
const MAX_FILES = 1000;

const latest = new Map<string, { text: string; pages: ParsedPage[] }>();

/** As `parseNotation`, but the pages must not be changed. */
export function parseOnce(text: string, file: string): ParsedPage[] {
  const known = latest.get(file);
  if (known?.text === text) return known.pages;
  const pages = parseNotation(text, file);
  if (latest.size >= MAX_FILES) latest.clear();
  latest.set(file, { text, pages });
  return pages;
}
