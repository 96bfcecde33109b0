// Reads a roster file as people really save one. A bad row is reported, and the rest are read.
import { pilotInputSchema, type PilotInput } from '../api/pilots';
import { callsignKey } from '../egg/egg';
import { InputError } from '../input-error';
import { decodeText } from '../text';
import { unescapeCell } from './csv';
import { findHeader, type Field, type Header } from './header';
import { MAX_ROW_CHARACTERS, rowsOf } from './rows';

const HOW_TO_SAVE =
  'this is not UTF-8 text; in Excel choose Save As and "CSV UTF-8", or in any other program ' +
  'save it as CSV with the encoding UTF-8';
/** UTF-16 with no byte order mark passes for UTF-8, but for these. */
const EARLY_NUL = /^[^\0]{0,15}\0/;
const MAX_QUOTED_CHARACTERS = 60;
/** As many as a spreadsheet holds. */
export const MAX_ROSTER_LINES = 1_048_576;

/** What an empty cell or a missing column stands for is undefined. */
export type RosterEntry = { line: number; pilot: PilotInput } | { line: number; reason: string };

export interface RosterFile {
  ignoredColumns: string[];
  /** Each is read as it is asked for, so that a long file can be taken in stages. */
  entries: Iterable<RosterEntry>;
}

/** @throws InputError when the whole file is of no use. */
export function readRoster(bytes: Uint8Array, file: string): RosterFile {
  const lines = decodeRoster(bytes, file).split(/\r{0,3}\n|\r/, MAX_ROSTER_LINES + 1);
  if (lines.length > MAX_ROSTER_LINES) {
    throw new InputError(`a roster has at most ${MAX_ROSTER_LINES} lines; split it in two`, {
      file,
    });
  }
  const long = lines.findIndex(({ length }) => length > MAX_ROW_CHARACTERS);
  if (long >= 0) {
    const reason = `expected at most ${MAX_ROW_CHARACTERS} characters on a line`;
    throw new InputError(reason, { file, line: long + 1 });
  }
  const header = findHeader(lines, file);
  const read = [...header.columns.values()];
  return {
    ignoredColumns: header.cells.filter((cell, column) => cell && !read.includes(column)),
    entries: entriesOf(lines, header),
  };
}

function decodeRoster(bytes: Uint8Array, file: string): string {
  const refusal = new InputError(HOW_TO_SAVE, { file });
  let text: string;
  try {
    text = decodeText(bytes, file);
  } catch {
    throw refusal;
  }
  if (EARLY_NUL.test(text)) throw refusal;
  return text;
}

function* entriesOf(lines: string[], header: Header): Generator<RosterEntry> {
  const firstLines = new Map<string, number>();
  const headings = header.cells.join();
  for (const { line, cells } of rowsOf(lines, header.delimiter)) {
    // Files that were joined end to end have their header more than once.
    if (line <= header.line || cells?.join() === headings) continue;
    const pilot = cells ? pilotOf(cells, header) : 'its quotes (") do not pair up';
    if (typeof pilot === 'string') {
      yield { line, reason: pilot };
      continue;
    }
    const key = callsignKey(pilot.callsign);
    const first = firstLines.get(key);
    if (!first) firstLines.set(key, line);
    yield first
      ? { line, reason: `the callsign "${pilot.callsign}" is already on line ${first}` }
      : { line, pilot };
  }
}

/** The pilot, or why the row gives none. */
function pilotOf(cells: string[], { cells: headings, columns }: Header): PilotInput | string {
  if (cells.slice(headings.length).some(Boolean)) {
    return 'it has more cells than there are headings; put quotes round a cell with a separator in it';
  }
  const cell = (field: Field): string | undefined =>
    unescapeCell(cells[columns.get(field) ?? -1] ?? '') || undefined;
  const given: Record<string, string | undefined> = {
    callsign: cell('callsign'),
    name: nameOf(cell('firstName'), cell('lastName'), cell('name')),
    email: cell('email'),
    experience: cell('experience')?.toLowerCase(),
    vehicle: cell('vehicle'),
  };
  if (!given.callsign) return 'it has no callsign';

  const { data, error } = pilotInputSchema.safeParse(given);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => {
    const field = String(path[0]);
    return `${field} ${quoted(given[field])}: ${message}`;
  });
  return faults.join('; ');
}

/** Beside "Surname", a "Name" is a first name, unless it has the surname in it already. */
function nameOf(first?: string, last?: string, name?: string): string | undefined {
  if (name && (!last || name.includes(last))) return name;
  return [first ?? name, last].filter(Boolean).join(' ') || undefined;
}

function quoted(value = ''): string {
  const isLong = value.length > MAX_QUOTED_CHARACTERS;
  return JSON.stringify(isLong ? `${value.slice(0, MAX_QUOTED_CHARACTERS)}…` : value);
}
