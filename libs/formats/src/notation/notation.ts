// The text dialect under eggs and content: `[page]` lines, then `key=value` lines.
import { InputError } from '../input-error';
import { formatLimit } from '../text';

/** Far more than the egg of a full room, and far less than a film that is opened by mistake. */
export const MAX_NOTATION_BYTES = 1024 * 1024;
export const MAX_LINE_CHARACTERS = 10_000;
export const MAX_PAGES = 10_000;

export interface Entry {
  key: string;
  value: string;
}

export interface Page {
  name: string;
  entries: Entry[];
}

export interface ParsedEntry extends Entry {
  line: number;
}

export interface ParsedPage extends Page {
  line: number;
  entries: ParsedEntry[];
}

/** Is told of a line that cannot be parsed, and of the page that it stood on. */
export type LineFaultHandler = (fault: InputError, page: ParsedPage | undefined) => void;

/**
 * Pages in order of first appearance. A repeated page has merged into the first. With `onFault`, a
 * faulty line is passed over, and only a fault of the whole file is thrown.
 */
export function parseNotation(
  text: string,
  file: string,
  onFault?: LineFaultHandler,
): ParsedPage[] {
  const pages = new Map<string, ParsedPage>();
  let page: ParsedPage | undefined;

  for (const { code, line } of uncommentedLines(text, file)) {
    const refuse = (reason: string): InputError => new InputError(reason, { file, line });
    // The name is greedy, so that `[[::1]:1502]` names an IPv6 host.
    const closed = /^\[(.*)\]$/s.exec(code)?.[1]?.trim();
    const isHeading = closed !== undefined || (code[0] === '[' && (!!page || !code.includes(']')));
    if (isHeading) {
      const name = closed ?? code.slice(1).replace(/\].*/s, '').trim();
      page = pages.get(name.toLowerCase()) ?? { name, line, entries: [] };
      if (name !== '') pages.set(name.toLowerCase(), page);
      if (pages.size > MAX_PAGES) throw refuse(`expected at most ${MAX_PAGES} pages`);
    }
    try {
      if (/^!include\b/i.test(code)) throw refuse('!include is not supported; paste that file in');
      if (isHeading) checkHeading(closed, code, refuse);
      // Anything else that stands above the first page is a title.
      else page?.entries.push({ ...parseEntry(code, refuse), line });
    } catch (error) {
      if (!onFault || !(error instanceof InputError)) throw error;
      onFault(error, page);
    }
  }
  return [...pages.values()];
}

export function writeNotation(pages: readonly Page[]): string {
  const writePage = ({ name, entries }: Page): string =>
    `[${name}]\n${entries.map(({ key, value }) => `${key}=${writeValue(value)}\n`).join('')}`;
  return pages.map(writePage).join('\n');
}

/** Whether a page or key name would be read back as it was written. Names cannot be quoted. */
export function isWritableName(name: string, kind: 'page' | 'key'): boolean {
  if (name === '' || name !== name.trim() || /\/\/|\/\*|\$\(|\s;|[\r\n]/.test(name)) return false;
  return kind === 'page' ? !/=\s*"/.test(name) : !/=|^[[;#]|^!include\b/i.test(name);
}

type Refuse = (reason: string) => InputError;

function checkHeading(name: string | undefined, code: string, refuse: Refuse): void {
  if (name === undefined) throw refuse(`expected a page name closed by ], found "${code}"`);
  if (name === '') throw refuse('expected a page name between [ and ]');
  refuseMacro(name, refuse);
}

function parseEntry(code: string, refuse: Refuse): Entry {
  const equals = code.indexOf('=');
  if (equals < 1) {
    refuseMacro(code, refuse);
    throw refuse(`expected key=value, found "${code}"`);
  }
  const key = code.slice(0, equals).trim();
  const value = code.slice(equals + 1).trim();
  refuseMacro(key, refuse);
  if (!QUOTED_VALUE.test(value)) {
    refuseMacro(value, refuse);
    if (/^"[^"]*$/.test(value)) throw refuse(`expected a closing quote in ${value}`);
    return { key, value };
  }
  try {
    return { key, value: JSON.parse(value) as string };
  } catch {
    throw refuse(`expected JSON escapes such as \\" and \\\\ in ${value}`);
  }
}

function refuseMacro(text: string, refuse: Refuse): void {
  const macro = /\$\([^)]*\)?/.exec(text)?.[0];
  if (macro) throw refuse(`macros such as ${macro} are not supported; write the value out`);
}

function writeValue(value: string): string {
  const survives = value === value.trim() && !/[";\p{Cc}\p{Cs}]|\/\/|\/\*|\$\(/u.test(value);
  return survives ? value : JSON.stringify(value);
}

const QUOTED_VALUE = /^"(?:[^"\\]|\\.)*"$/s;
/** What interrupts plain text: a quoted value, or the start of a comment. */
const INTERRUPTION = /"(?<==\s*")(?:[^"\\]|\\.)*"|\/\*|\/\/|(?<=\s);/s;

export function* uncommentedLines(
  text: string,
  file: string,
): Generator<{ code: string; line: number }> {
  if (text.length > MAX_NOTATION_BYTES) {
    const reason = `this is too large: the limit is ${formatLimit(MAX_NOTATION_BYTES)}`;
    throw new InputError(reason, { file });
  }
  let commentOpenedAt: number | undefined;

  for (const [index, source] of text.split(/\r\n|\r|\n/).entries()) {
    if (source.length > MAX_LINE_CHARACTERS) {
      const reason = `expected at most ${MAX_LINE_CHARACTERS} characters on a line`;
      throw new InputError(reason, { file, line: index + 1 });
    }
    let code = '';
    let rest = source;
    while (rest !== '') {
      if (commentOpenedAt !== undefined) {
        const close = rest.indexOf('*/');
        if (close < 0) break;
        commentOpenedAt = undefined;
        rest = rest.slice(close + 2);
      }
      if (code.trim() === '' && /^\s*[;#]/.test(rest)) break;
      const found = INTERRUPTION.exec(rest);
      code += rest.slice(0, found?.index);
      if (!found || found[0] === '//' || found[0] === ';') break;
      if (found[0] === '/*') commentOpenedAt = index + 1;
      else code += found[0];
      rest = rest.slice(found.index + found[0].length);
    }
    // Trimming also takes off a byte-order mark.
    if (code.trim() !== '') yield { code: code.trim(), line: index + 1 };
  }
  if (commentOpenedAt !== undefined) {
    throw new InputError('expected */ to close this comment', { file, line: commentOpenedAt });
  }
}
