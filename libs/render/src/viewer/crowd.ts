// A lobby screen cannot be scrolled, so a long list of pilots goes into columns of smaller type.

export interface Crowd<T> {
  columns: T[][];
  /** The type's size, as a share of the usual. */
  scale: number;
}

/** `rows` and `columns` are how many fit at the usual size. */
export function arrangeCrowd<T>(items: readonly T[], rows: number, columns: number): Crowd<T> {
  const scaleWith = (count: number): number =>
    Math.min(1, rows / Math.ceil(items.length / count), columns / count);
  let count = 1;
  while (scaleWith(count + 1) > scaleWith(count)) count++;

  const length = Math.ceil(items.length / count);
  return {
    columns: Array.from({ length: count }, (_, at) => items.slice(at * length, (at + 1) * length)),
    scale: scaleWith(count),
  };
}
