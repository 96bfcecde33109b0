// CSV that is safe to open in a spreadsheet, which would run a cell that starts like a formula.
import Papa from 'papaparse';

/** Without it, Excel does not read a file as UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Such a cell gets an apostrophe before it. So does one that looks as if it had been given one. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

export type CsvCell = string | number | null;

/** A whole file for a spreadsheet. The headings are its first row. */
export function csvOf(rows: CsvCell[][]): string {
  return BYTE_ORDER_MARK + csvLinesOf(rows);
}

export function csvLinesOf(rows: CsvCell[][]): string {
  // A spreadsheet that splits at semicolons or tabs must not find a formula after one.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes })}\r\n`;
}

/** The text that a written cell stands for. */
export function unescapeCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
