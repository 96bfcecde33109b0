// The columns of a table of standings.

type Cell = string | number | null | undefined;

export interface Column<Row> {
  heading: string;
  /** What a heading that is cut short stands for. */
  title?: string;
  look?: 'muted' | 'total';
  cellOf: (row: Row) => Cell;
}

/** One for each round, or each flight. */
export function columnsForEach<Row>(
  noun: string,
  count: number,
  cellOf: (row: Row, index: number) => Cell,
): Column<Row>[] {
  return Array.from({ length: count }, (_, index) => ({
    heading: `${noun.charAt(0)}${index + 1}`,
    title: `${noun} ${index + 1}`,
    look: 'muted',
    cellOf: (row) => cellOf(row, index),
  }));
}
