// A table of measurements, each held against its column's target, printed as Markdown.
import { report } from './progress';

const LOCALE = 'en-GB';

export interface Column {
  title: string;
  under?: number;
  atMost?: number;
  atLeast?: number;
  decimals?: number;
}

export class Table {
  private readonly rows: string[][] = [];

  constructor(
    private readonly title: string,
    private readonly columns: readonly Column[],
  ) {}

  add(...cells: (string | number)[]): void {
    const row = cells.map((cell, at) => {
      if (typeof cell === 'string') return cell;
      const column: Partial<Column> = this.columns[at] ?? {};
      const { under, atMost = Infinity, atLeast = -Infinity, decimals = 0 } = column;
      const isMet = (under === undefined || cell < under) && cell <= atMost && cell >= atLeast;
      return judged(figureOf(cell, decimals), isMet);
    });
    this.rows.push(row);
    report(`  ${row.join(' | ')}`);
  }

  print(): void {
    if (this.rows.length === 0) return;
    const { columns } = this;
    const targets = columns.map(targetOf);
    const targetRows = targets.some(Boolean) ? [targets.with(0, targets[0] || '_Target_')] : [];
    const lines = [
      columns.map(({ title }) => title),
      columns.map(() => '---'),
      ...targetRows,
      ...this.rows,
    ];
    console.log(`\n### ${this.title}\n`);
    for (const line of lines) console.log(`| ${line.join(' | ')} |`);
  }
}

/** A miss is set in bold, and makes the process exit with 1. */
export function judged(text: string, isMet: boolean): string {
  if (isMet) return text;
  process.exitCode = 1;
  return `**${text}** (missed)`;
}

function targetOf({ under, atMost, atLeast }: Column): string {
  if (under !== undefined) return `_under ${under.toLocaleString(LOCALE)}_`;
  if (atMost !== undefined) return `_at most ${atMost.toLocaleString(LOCALE)}_`;
  if (atLeast !== undefined) return `_at least ${atLeast.toLocaleString(LOCALE)}_`;
  return '';
}

function figureOf(value: number, decimals: number): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(LOCALE, digits);
}
