// Keeps the sums of past days, since years of missions take seconds to add up. Days are kept in
// order and forgotten from the end, so those that are kept have no gap in them.
import { dayAt, spanOfDay } from '@podbay/formats';
import type { Database } from '../database/database';
import { sumDay, type DaySums } from './day-sums';

const EPOCH = new Date(0);
const DAYS_AT_ONCE = 200;

export interface SummedDay {
  day: string;
  until: Date;
  sums: DaySums;
}

/** The first few that end after one instant, up to a day. */
export async function keptDays(
  database: Database,
  after: Date,
  lastDay: string,
  timeZone: string,
): Promise<SummedDay[]> {
  // As text, which spares Prisma a walk through every number.
  const rows = await database.$queryRaw<{ day: string; until: Date; text: string }[]>`
    SELECT day, until, sums || '' text FROM ReportDay
    WHERE until > ${after} AND +day <= ${lastDay} AND timeZone = ${timeZone} AND sums NOT NULL
    ORDER BY until LIMIT ${DAYS_AT_ONCE}`;
  return rows.map(({ text, ...row }) => ({ ...row, sums: JSON.parse(text) as DaySums }));
}

/** The day of the first launch or fault from that instant on. */
export async function nextBusyDay(
  database: Database,
  from: Date,
  timeZone: string,
): Promise<string | undefined> {
  const [first] = await database.$queryRaw<{ at: string | null }[]>`
    SELECT min(at) || '' at FROM (
      SELECT min(launchedAt) at FROM Mission WHERE launchedAt >= ${from}
      UNION ALL SELECT min(at) FROM StationFault WHERE at >= ${from})`;
  if (!first?.at) return undefined;
  // A time that was edited by hand may sort later than it is.
  return dayAt(new Date(Math.max(Date.parse(first.at), from.getTime())), timeZone);
}

/** Gives whether there was a past day left to keep. */
export async function keepNextDay(database: Database, timeZone: string): Promise<boolean> {
  const { reportDay } = database;
  const [latest] = await database.$queryRaw<{ until: Date; timeZone: string }[]>`
    SELECT until, timeZone FROM ReportDay WHERE sums NOT NULL ORDER BY until DESC LIMIT 1`;
  if (latest && latest.timeZone !== timeZone) {
    await reportDay.deleteMany();
    return true;
  }
  const day = await nextBusyDay(database, latest?.until ?? EPOCH, timeZone);
  if (day === undefined || day >= dayAt(new Date(), timeZone)) return false;
  // Its row goes in first, and only after the same day as before, so that a change made in the
  // meantime leaves nothing to fill in.
  const { until } = spanOfDay(day, timeZone);
  await database.$executeRaw`
    INSERT OR REPLACE INTO ReportDay (day, timeZone, until) SELECT ${day}, ${timeZone}, ${until}
    WHERE (SELECT until FROM ReportDay WHERE sums NOT NULL ORDER BY until DESC LIMIT 1)
      IS ${latest?.until ?? null}`;
  const sums = await sumDay(database, day, timeZone);
  await reportDay.updateMany({ where: { day }, data: { sums } });
  return true;
}
