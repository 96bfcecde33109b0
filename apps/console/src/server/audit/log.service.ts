// The log of who did what: writing it, and searching it.
import { Injectable } from '@nestjs/common';
import {
  csvOf,
  foldText,
  spanOfDay,
  type List,
  type LogEntry,
  type LogFilter,
  type LogQuery,
} from '@podbay/formats';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { wallClock } from '../venue/wall-clock';
import { VenueService } from '../venue/venue.service';
import { logRow } from './log-row';

const CSV_BATCH = 500;
const NEWEST_FIRST = { orderBy: { id: 'desc' }, omit: { searchKey: true } } as const;

@Injectable()
export class LogService {
  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly venue: VenueService,
  ) {}

  /** It never throws: the deed is done, and an error would have the operator do it again. */
  async write(who: string, deed: string): Promise<void> {
    try {
      await this.database.logEntry.create({ data: logRow(who, deed) });
    } catch (err) {
      this.options.log.error({ err }, 'Could not write to the log');
    }
    this.changes.records.next();
  }

  async list({ limit, offset, ...filter }: LogQuery): Promise<List<LogEntry>> {
    const { logEntry } = this.database;
    const where = whereOf(filter, (await this.venue.settings()).timeZone);
    const rows = await logEntry.findMany({ ...NEWEST_FIRST, where, take: limit, skip: offset });
    const items = rows.map((row) => ({ ...row, at: row.at.toISOString() }));
    return { items, total: await logEntry.count({ where }) };
  }

  /** Everyone who has a line, whether or not they are still on the staff. */
  async people(): Promise<string[]> {
    const groups = await this.database.logEntry.groupBy({ by: ['who'] });
    return groups.map(({ who }) => who).sort(new Intl.Collator('en').compare);
  }

  /** It is read in batches, since the database shares its thread with running missions. */
  async csv(filter: LogFilter): Promise<string> {
    const { timeZone } = await this.venue.settings();
    const clock = wallClock(timeZone);
    const matches = whereOf(filter, timeZone);
    const lines = [[`Time (${timeZone})`, 'Who', 'What']];
    let lastId: number | undefined;
    do {
      const where = { ...matches, id: { lt: lastId } };
      const rows = await this.database.logEntry.findMany({
        ...NEWEST_FIRST,
        where,
        take: CSV_BATCH,
      });
      lines.push(...rows.map(({ at, who, what }) => [clock.stampAt(at), who, what]));
      lastId = rows[CSV_BATCH - 1]?.id;
      await yieldToMissions();
    } while (lastId !== undefined);
    return csvOf(lines);
  }
}

function whereOf(
  { who, day, search = '' }: LogFilter,
  timeZone: string,
): Prisma.LogEntryWhereInput {
  const span = day === undefined ? undefined : spanOfDay(day, timeZone);
  const words = search.split(/\s+/).map(foldText).filter(Boolean);
  return {
    who: who || undefined,
    at: span && { gte: span.from, lt: span.until },
    AND: words.map((word) => ({ searchKey: { contains: word } })),
  };
}
