// Reads CSV a row at a time, so that each knows its line and a stray quote spoils only its own.
import Papa from 'papaparse';

/** A quote that is still open after so many lines was never meant to span them. */
const MAX_LINES_IN_ROW = 200;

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
    if (line === undefined) break;
    text += `${line}\n`;
    if (lineCount > 1 && !line.includes('"')) continue;

    const { data, errors } = Papa.parse<string[]>(tighten(text, delimiter), {
      delimiter,
      newline: '\n',
    });
    if (errors.length === 0)
      return { cells: (data[0] ?? []).map((cell) => cell.trim()), lineCount };
    if (errors.some(({ code }) => code === 'InvalidQuotes')) break;
  }
  return undefined;
}

/** People type `a, "b, c"`, and to CSV a quote after a space is plain text. */
function tighten(text: string, delimiter: string): string {
  return text.replace(/"[^"]*"?| +/g, (match, at: number) => {
    const startsCell = at === 0 || text[at - 1] === delimiter;
    return startsCell && match.startsWith(' ') ? '' : match;
  });
}
