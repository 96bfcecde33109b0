// Reads CSV a row at a time, so that each knows its line and a stray quote spoils only its own.
import Papa from 'papaparse';

/** A quote that is still open after so many lines was never meant to span them. */
const MAX_LINES_IN_ROW = 200;
/** Room for a few pages of notes in a column that is not read. */
export const MAX_ROW_CHARACTERS = 40_000;

export interface Row {
  /** Where it starts, from 1. */
  line: number;
  /** Undefined when its quotes do not pair up. */
  cells: string[] | undefined;
}

/** Empty rows are left out. */
export function* rowsOf(lines: string[], delimiter: string): Generator<Row> {
  for (let index = 0; index < lines.length;) {
    const { cells, lineCount = 1 } = rowAt(lines, index, delimiter) ?? {};
    if (!cells || cells.some(Boolean)) yield { line: index + 1, cells };
    index += lineCount;
  }
}

function rowAt(
  lines: string[],
  index: number,
  delimiter: string,
): { cells: string[]; lineCount: number } | undefined {
  let text = '';
  for (let lineCount = 1; lineCount <= MAX_LINES_IN_ROW; lineCount++) {
    const line = lines[index + lineCount - 1];
    if (line === undefined || text.length + line.length > MAX_ROW_CHARACTERS) break;
    text += `${line}\n`;
    // A later line starts inside a quote. Trying it alone spares reading the row again for each.
    if (lineCount > 1 && (!line.includes('"') || parse(`"${line}\n`, delimiter) === 'open'))
      continue;

    const cells = parse(text, delimiter);
    if (cells === 'unpaired') break;
    if (cells !== 'open') return { cells, lineCount };
  }
  return undefined;
}

function parse(text: string, delimiter: string): string[] | 'open' | 'unpaired' {
  const options = { delimiter, newline: '\n' } as const;
  const { data, errors } = Papa.parse<string[]>(tighten(text, delimiter), options);
  if (errors.length === 0) return (data[0] ?? []).map((cell) => cell.trim());
  return errors.some(({ code }) => code === 'InvalidQuotes') ? 'unpaired' : 'open';
}

/** People type `a, "b, c"`, and to CSV a quote after a space is plain text. */
function tighten(text: string, delimiter: string): string {
  return text.replace(/"[^"]*"?| +/g, (match, at: number) => {
    const startsCell = at === 0 || text[at - 1] === delimiter;
    return startsCell && match.startsWith(' ') ? '' : match;
  });
}
