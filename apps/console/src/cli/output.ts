// What commands print: results on standard output, and progress on a terminal's standard error.
import { printable, type ScoreRow } from '@podbay/formats';
import { teamScoresOf } from '@podbay/sim';

/** What comes from a file cannot command the terminal. JSON reads back the same. */
export function print(...lines: string[]): void {
  process.stdout.write(`${printable(lines.join('\n'))}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

export function printJsonLines(values: Iterable<unknown>): void {
  for (const value of values) print(JSON.stringify(value));
}

/** Each line of progress replaces the last, and an empty one clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** Lines up columns: numbers to the right, and text to the left. */
export function table(headings: string[], rows: (string | number)[][]): string[] {
  const lines = [headings, ...rows];
  const widths = headings.map((_, column) =>
    Math.max(...lines.map((cells) => String(cells[column]).length)),
  );
  const pad = (cell: string | number, column: number): string =>
    String(cell)[typeof rows[0]?.[column] === 'number' ? 'padStart' : 'padEnd'](
      widths[column] ?? 0,
    );
  return lines.map((cells) => cells.map(pad).join('  ').trimEnd());
}

export function scoreTable(scores: ScoreRow[]): string[] {
  const teams = teamScoresOf(scores).map(({ rank, team, score }) => [rank, team, score]);
  const pilots = table(
    ['Rank', 'Pilot', 'Score', 'Kills', 'Deaths', 'Dealt', 'Taken'],
    scores.map((row) => [
      row.rank,
      row.bot ? `${row.name} (bot)` : row.name,
      row.score,
      row.kills,
      row.deaths,
      Math.round(row.damageDealt),
      Math.round(row.damageTaken),
    ]),
  );
  return teams.length > 0 ? [...table(['Rank', 'Team', 'Score'], teams), '', ...pilots] : pilots;
}
