// A set of content is read many times over, so its parsed pages are kept for as long as it is.
import { parseNotation, type ParsedPage } from '../notation/notation';

const parsed = new WeakMap<object, Map<string, ParsedPage[]>>();

/** As `parseNotation`, for a file of that set. The pages are shared, and must not be changed. */
export function parseOnce(files: object, text: string, file: string): ParsedPage[] {
  const known = parsed.get(files) ?? new Map<string, ParsedPage[]>();
  const pages = known.get(file) ?? parseNotation(text, file);
  parsed.set(files, known.set(file, pages));
  return pages;
}

/** The same content, but that these pages are read in place of those files' text. */
export function withPages<Files extends object>(
  files: Files,
  pages: ReadonlyMap<string, ParsedPage[]>,
): Files {
  const copy = { ...files };
  parsed.set(copy, new Map(pages));
  return copy;
}
