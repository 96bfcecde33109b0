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
    super(place ? describeAt(place, reason) : reason);
  }
}

export function describeAt({ file, line }: Place, text: string): string {
  return line === undefined ? `${file}: ${text}` : `${file}:${line}: ${text}`;
}
