// When a nightly backup falls due, and which old ones make way for it.
import { parseDateTime } from '@internationalized/date';
import { addDays, dayAt, type Backup } from '@podbay/formats';

export interface Night {
  /** The venue's day on which it falls due, which names its file. */
  day: string;
  dueAt: Date;
}

/** A time that a change of clocks skips is an hour later, and one that it repeats counts once. */
export function nightsAround(
  now: Date,
  time: string,
  timeZone: string,
): { last: Night; next: Night } {
  const today = dayAt(now, timeZone);
  const night = (daysOn: number): Night => {
    const day = addDays(today, daysOn);
    return { day, dueAt: parseDateTime(`${day}T${time}`).toDate(timeZone) };
  };
  const first = night(0).dueAt <= now ? 0 : -1;
  return { last: night(first), next: night(first + 1) };
}

/** The one just written always stays, even if a wrong clock has left others dated after it. */
export function rotatedOut<T extends Backup>(all: T[], written: string, keepCount: number): T[] {
  return all
    .filter(({ kind, name }) => kind === 'nightly' && name !== written)
    .sort((a, b) => b.name.localeCompare(a.name))
    .slice(keepCount - 1);
}
