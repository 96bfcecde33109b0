// Puts a failure into one line, with no stack trace.
import { getSystemErrorMap } from 'node:util';

export function describeFailure(error: unknown, file?: string): string {
  if (!(error instanceof Error)) return String(error);
  const { errno = 0, path } = error as NodeJS.ErrnoException;
  const [, meaning] = getSystemErrorMap().get(errno) ?? [];
  const subject = file ?? path;
  return meaning && subject ? `${subject}: ${meaning}` : error.message;
}
