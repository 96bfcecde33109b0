// A line of the log of who did what, as it is stored. The command line writes them too.
import { foldText } from '@podbay/formats';
import type { LogEntry } from '../database/generated/client';

/** Who did what a command did. */
export const COMMAND_LINE = 'The command line';
const MAX_LINE_LENGTH = 500;

export function logRow(who: string, deed: string): Pick<LogEntry, 'who' | 'what' | 'searchKey'> {
  const what = [...deed].slice(0, MAX_LINE_LENGTH).join('');
  return { who, what, searchKey: foldText(`${who} ${what}`) };
}
