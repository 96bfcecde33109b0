// The lines of a sound file that hold several values, as in `zone=boom keys=0>59 level=0.5`.
import { PageReader, Value, type Limits } from '../notation/reader';

/** One part of a line, to be read and refused as if it were a line of its own. */
export function partOf({ place }: Value, key: string, text: string): Value {
  return new Value({ key, value: text, line: place.line ?? 1 }, place.file);
}

/** Hands `read` the line's first word and its `key=value` options, and refuses any that it leaves. */
export function readOptions<T>(line: Value, read: (first: Value, options: PageReader) => T): T {
  const [first = '', ...words] = line.words();
  const { file, line: number = 1 } = line.place;
  const entries = words.map((word) => {
    const [key, value] = word.split('=');
    if (!key || !value) throw line.expected(`key=value in place of "${word}"`);
    return { key, value, line: number };
  });
  const options = new PageReader({ name: `${line.key} ${first}`, line: number, entries }, file);
  const result = read(partOf(line, line.key, first), options);
  const [stray] = options.unread();
  if (stray) throw options.fault(`takes no ${stray.key}`);
  return result;
}

/** `A>B`, or one number for both. */
export function readSpan(value: Value, limits: Limits): [from: number, to: number] {
  const [from = '', to = from, surplus] = value.text.split('>');
  if (surplus !== undefined) throw value.expected('a number, or two with > between them');
  const read = (text: string): number => partOf(value, value.key, text).number(limits);
  return [read(from), read(to)];
}

/** `A:B`. */
export function readPair(value: Value, first: Limits, second: Limits): [number, number] {
  const [a = '', b, surplus] = value.text.split(':');
  if (b === undefined || surplus !== undefined) {
    throw value.expected('two numbers with : between them');
  }
  return [partOf(value, value.key, a).number(first), partOf(value, value.key, b).number(second)];
}
