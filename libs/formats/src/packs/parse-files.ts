// Parses a whole set of content, and passes over each line that it cannot.
import { assetKindOf } from '../assets/card';
import type { ContentFiles } from '../content/content';
import { parseNotation, type LineFaultHandler, type ParsedPage } from '../notation/notation';
import { problemOf, type Problem } from './problem';

/** A file with more lines that cannot be parsed is in some other notation. */
const MAX_GARBLED_LINES = 100;

export interface ParsedFiles {
  /** All but the unreadable. */
  files: Record<string, string>;
  pages: Map<string, ParsedPage[]>;
  unreadable: Set<string>;
  /** As `file:line`, the pages that lost a line. */
  torn: Set<string>;
  problems: Problem[];
}

export function parseFiles(files: ContentFiles, unreadable: readonly string[]): ParsedFiles {
  const parsed: ParsedFiles = {
    files: {},
    pages: new Map(),
    unreadable: new Set(unreadable),
    torn: new Set(),
    problems: [],
  };
  for (const [file, text] of Object.entries(files)) {
    if (parsed.unreadable.has(file)) continue;
    const most = parsed.problems.length + MAX_GARBLED_LINES;
    const onFault: LineFaultHandler = (fault, page) => {
      if (parsed.problems.length >= most) throw fault;
      parsed.problems.push(problemOf(fault, file));
      parsed.torn.add(`${file}:${page?.line}`);
    };
    try {
      if (!assetKindOf(file)) parsed.pages.set(file, parseNotation(text, file, onFault));
      parsed.files[file] = text;
    } catch (error) {
      parsed.problems.push(problemOf(error, file));
      parsed.unreadable.add(file);
    }
  }
  return parsed;
}
