// What a check of content has to say.
import { describeAt, InputError, type Place } from '../input-error';

export interface Problem {
  file: string;
  /** Null for a binary file, and for a fault of the whole file. */
  line: number | null;
  message: string;
}

export interface Findings {
  problems: Problem[];
  /** What is odd, or flies badly, but refuses nothing. */
  warnings: Problem[];
}

export function problemAt({ file, line }: Place, message: string): Problem {
  return { file, line: line ?? null, message };
}

/** What a reader of `file` threw. Any other error than a refusal still keeps the file out. */
export function problemOf(error: unknown, file: string): Problem {
  if (error instanceof InputError) return problemAt(error.place ?? { file }, error.reason);
  const cause = error instanceof Error ? error.message : String(error);
  return problemAt({ file }, `this cannot be read: ${cause}`);
}

export function describeProblem({ file, line, message }: Problem): string {
  return describeAt({ file, line: line ?? undefined }, message);
}
