// The one error that means "the input is at fault", as opposed to a bug of ours.

/** Where a fault lies. Binary files, and faults of a whole file, have no line. */
export interface Place {
  file: string;
  line?: number;
}

/** Its message is complete, and fit to show to whoever brought the input. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly reason: string,
    readonly place?: Place,
  ) {
    super(place ? describeAt(place, reason) : printable(reason));
  }
}

export function describeAt({ file, line }: Place, text: string): string {
  return printable(line === undefined ? `${file}: ${text}` : `${file}:${line}: ${text}`);
}

/**
 * Spells out, as JSON would, what a terminal would obey: control characters, and the marks that
 * reverse the text around them. Line feeds stay.
 */
export function printable(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
