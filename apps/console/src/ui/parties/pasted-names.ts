// Reads a party's names from whatever was pasted: a message, a list, or cells of a spreadsheet.
import { itemAt } from '@podbay/formats';
import Papa from 'papaparse';
import { distinctCallsign, fittedCallsign } from '../check-in/callsigns';

export interface PastedName {
  callsign: string;
  /** As it was pasted, which differs when it was too long or is there twice. */
  pasted: string;
}

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** Joiners stay, since emoji and several scripts are spelt with them. */
const UNSEEN = /[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\p{Cs}]|(?!\t)\p{Cc}/gu;
const EMAIL = /[<(]?[^\s<>(),;"]+@[^\s<>(),;"]+\.[^\s<>(),;"]+[>)]?/g;
const LEADING_MARK =
  /^(?:[-–—*+>]\s+|-(?=\p{L})|\[[ x]?\]\s*|#?\d{1,3}\s+(?:[-–—]\s+)?(?=\p{L}))/iu;
const SEPARATOR =
  /[,;|，；、،•◦▪●‣·☐☑✓✔\uf0b7]|(?:^|\s)(?:and|&)\s|(?:^|\s)\(?\d{1,3}[.)](?!\d)|^\d{1,3}:/iu;
/** Such as "Coming on Saturday:", on a line of its own or ahead of the names. */
const LABEL = /^[^:,]*\p{L}[^:,]*:(?:\s|$)/u;
const SUM_LABEL = /^(?:grand )?totals?:?$/i;
const NAME_HEADING =
  /^(?:(?:first|full|given|guest|player|pilot|child)(?:['’]s)?[ _]?)?names?$|^(?:call ?sign|nickname|guest|player|pilot|attendee|kid)s?$|^guest list$/i;

export function readPastedNames(text: string): PastedName[] {
  const lines = text
    .split(LINE_BREAK)
    .map((line) => line.replace(UNSEEN, '').replace(EMAIL, '').normalize())
    .filter((line) => /[^\s,;]/.test(line));
  const names = (nameColumn(lines) ?? lines.flatMap(namesInLine)).map(tidy).filter(isName);

  // A name that is there once is never taken to number another.
  const fitted = names.map(fittedCallsign);
  const callsigns: string[] = [];
  for (const [index, name] of fitted.entries()) {
    const isRepeat = distinctCallsign(name, callsigns) !== name;
    callsigns.push(
      isRepeat ? distinctCallsign(name, [...callsigns, ...fitted.slice(index)]) : name,
    );
  }
  return callsigns.map((callsign, index) => ({ callsign, pasted: itemAt(names, index) }));
}

/** In a table, the column that is headed as names, or else the first words of each row. */
function nameColumn(lines: string[]): string[] | undefined {
  for (const delimiter of ['\t', ',', ';']) {
    const { data } = Papa.parse<string[]>(lines.join('\n'), { delimiter });
    const rows = data.at(-1)?.some((cell) => SUM_LABEL.test(cell.trim()))
      ? data.slice(0, -1)
      : data;
    const header = rows.findIndex((cells) => cells.length > 1 && cells.some(isHeading));
    if (header >= 0 && header < rows.length - 1) {
      const column = itemAt(rows, header).findIndex(isHeading);
      return rows.slice(header + 1).map((cells) => cells[column] ?? '');
    }
    if (delimiter === '\t' && rows.filter((cells) => cells.length > 1).length > 1) {
      return rows.map((cells) => cells.map(tidy).find((cell) => /\p{L}/u.test(cell)) ?? '');
    }
  }
  return undefined;
}

function namesInLine(line: string, index: number, lines: string[]): string[] {
  // Whatever stands above a heading is a title.
  if (index <= lines.slice(0, 3).findIndex(isHeading)) return [];
  return line
    .trim()
    .replace(LABEL, '')
    .split(/("[^"]*")|\t/)
    .flatMap((part = '') => (part.startsWith('"') ? part : part.split(SEPARATOR)));
}

function isHeading(cell: string): boolean {
  return NAME_HEADING.test(tidy(cell).replace(/:$/, ''));
}

function tidy(name: string): string {
  return name
    .replace(/\s+/g, ' ')
    .trim()
    .replace(LEADING_MARK, '')
    .replace(/^["“](.*)["”]$/, '$1')
    .replace(/(?<=\p{L}{3})\.$/u, '')
    .trim();
}

function isName(name: string): boolean {
  return /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(name);
}
