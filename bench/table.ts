// A table of measurements, each held against its column's target, printed as Markdown.
import { report } from './progress';

const LOCALE = 'en-GB';

export interface Column {
  title: string;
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

  /** A miss is set in bold, and makes the process exit with 1. */
  add(...cells: (string | number)[]): void {
    const row = cells.map((cell, at) => {
      if (typeof cell === 'string') return cell;
      const { atMost = Infinity, atLeast = -Infinity, decimals = 0 } = this.columns[at] ?? {};
      const text = figureOf(cell, decimals);
      if (cell <= atMost && cell >= atLeast) return text;
      process.exitCode = 1;
      return `**${text}** (missed)`;
    });
    this.rows.push(row);
    report(`  ${row.join(' | ')}`);
  }

  print(): void {
    if (this.rows.length === 0) return;
    const { columns } = this;
    const targets = columns.map(({ atMost, atLeast }, at) => {
      if (atMost !== undefined) return `_at most ${atMost.toLocaleString(LOCALE)}_`;
      if (atLeast !== undefined) return `_at least ${atLeast.toLocaleString(LOCALE)}_`;
      return at === 0 ? '_Target_' : '';
    });
    const lines = [
      columns.map(({ title }) => title),
      columns.map(() => '---'),
      targets,
      ...this.rows,
    ];
    console.log(`\n### ${this.title}\n`);
    for (const line of lines) console.log(`| ${line.join(' | ')} |`);
  }
}

function figureOf(value: number, decimals: number): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(LOCALE, digits);
}
