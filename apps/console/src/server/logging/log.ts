// The console's log: a line of JSON for each event, with no secret or personal detail in it.
import { pino, type DestinationStream, type Logger } from 'pino';

/** Nothing should pass these to the log. If something does, they still stay out. */
const PRIVATE_FIELDS = [
  'authorization',
  'cookie',
  'email',
  'name',
  'password',
  'secret',
  'token',
].flatMap((field) => [field, `*.${field}`]);

/** JSON leaves these as they are, and a terminal or a pager would obey them. */
const UNPRINTABLE = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
const MAX_CAUSES = 3;

interface LoggedError {
  type: string;
  message: string;
  code?: unknown;
  stack?: string[];
  cause?: LoggedError;
}

export function createLog(level: string, destination: DestinationStream): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error: unknown) => describeError(error) },
      redact: PRIVATE_FIELDS,
      hooks: { streamWrite: (line) => line.replace(UNPRINTABLE, escaped) },
    },
    destination,
  );
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** An error's other fields are left out, since they can hold the request or the row that caused it. */
function describeError(error: unknown, depth = 0): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: String(error) };
  const { name, message, code, stack = '', cause } = error as NodeJS.ErrnoException;
  const frames = stack.replace(message, '').split('\n').slice(1);
  return {
    type: name,
    // Prisma quotes the whole query, with its values, and gives its reason last.
    message: name.startsWith('Prisma') ? message.trim().replace(/^.*\n/s, '') : message,
    code,
    stack: frames.map((frame) => frame.trim()),
    cause:
      cause === undefined || depth === MAX_CAUSES ? undefined : describeError(cause, depth + 1),
  };
}
