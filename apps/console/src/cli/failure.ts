// Puts a failure into one line, with no stack trace.
import { getSystemErrorMap } from 'node:util';

export function describeFailure(error: unknown, file?: string): string {
  if (!(error instanceof Error)) return String(error);
  const { errno = 0, code, path } = error as NodeJS.ErrnoException;
  const meaning =
    code === 'EISDIR' ? 'this is a folder, not a file' : getSystemErrorMap().get(errno)?.[1];
  const subject = file ?? path;
  return meaning && subject ? `${subject}: ${meaning}` : error.message;
}
