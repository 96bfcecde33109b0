// Where the log goes. A reader that has stopped, or a disk that is full, costs lines and nothing else.
import { InputError } from '@podbay/formats';
import { fstatSync } from 'node:fs';
import type { Writable } from 'node:stream';
import type { DestinationStream, Logger } from 'pino';
import { createLog } from './log';

export const MAX_UNREAD_BYTES = 1024 * 1024;

/** Syslog's, by which `journalctl -p` filters. */
const PRIORITIES: Readonly<Record<string, number>> = { error: 3, warn: 4, info: 6, debug: 7 };
const LEVELS = ['silent', ...Object.keys(PRIORITIES)];

/**
 * On a terminal it keeps to what is wrong, so that the links which a start prints stay in view.
 * @throws InputError
 */
export function logToStandardError(): Logger {
  const level = process.env.PODBAY_LOG || (process.stderr.isTTY ? 'warn' : 'info');
  if (!LEVELS.includes(level)) {
    throw new InputError(`PODBAY_LOG is "${level}", and must be one of ${LEVELS.join(', ')}`);
  }
  // The variable alone proves nothing, since every descendant of a service inherits it.
  const { dev, ino } = fstatSync(process.stderr.fd);
  const isJournal = process.env.JOURNAL_STREAM === `${dev}:${ino}`;
  return createLog(level, outletTo(process.stderr, { isJournal }));
}

/** The journal takes a line's priority from a prefix, which it then removes. */
export function outletTo(stream: Writable, { isJournal = false } = {}): DestinationStream {
  stream.on('error', () => undefined);
  return {
    write(line) {
      if (stream.writableLength >= MAX_UNREAD_BYTES) return;
      stream.write(isJournal ? `<${priorityOf(line)}>${line}` : line);
    },
  };
}

function priorityOf(line: string): number | undefined {
  const { level } = JSON.parse(line) as { level: string };
  return PRIORITIES[level] ?? PRIORITIES.error;
}
