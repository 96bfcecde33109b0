// CSV that is safe to open in a spreadsheet, which would run a cell that starts like a formula.
import Papa from 'papaparse';

/** Such a cell gets an apostrophe before it. So does one that looks as if it had been given one. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;
const BYTE_ORDER_MARK = '\ufeff';

export type CsvCell = string | number | null;

/** The headings are the first row. Without the byte order mark, Excel would not read it as UTF-8. */
export function csvOf(rows: CsvCell[][]): string {
  // A spreadsheet that splits at semicolons or tabs must not find a formula after one.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes })}\r\n`;
}

/** The text that a cell of `csvOf` stands for. */
export function unescapeCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
