// The owner's report on a span of the venue's days.
import { Injectable } from '@nestjs/common';
import { addDays, spanOfDay, type DaySpan, type Report } from '@podbay/formats';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import { Database } from '../database/database';
import { VenueService } from '../venue/venue.service';
import { EMPTY_DAY, sumDay, venueStations, type DaySums } from './day-sums';
import { keptDays, nextBusyDay, type SummedDay } from './kept-days';
import { tallyOf } from './tally';

@Injectable()
export class ReportsService {
  constructor(
    private readonly database: Database,
    private readonly venue: VenueService,
  ) {}

  /** It is read in parts, since the database shares its thread with running missions. */
  async read({ from, to }: DaySpan): Promise<Report> {
    const { timeZone } = await this.venue.settings();
    const days = new Map<string, DaySums>();
    for (let day = from; day <= to; day = addDays(day, 1)) days.set(day, EMPTY_DAY);

    let after: Date | undefined = spanOfDay(from, timeZone).from;
    while (after) {
      const part = await this.nextDays(after, to, timeZone);
      for (const { day, sums } of part) days.set(day, sums);
      after = part.at(-1)?.until;
      await yieldToMissions();
    }
    return { from, to, timeZone, ...tallyOf(days, await venueStations(this.database)) };
  }

  /** Some that are kept, or else the next that has anything in it, added up now. */
  private async nextDays(after: Date, lastDay: string, timeZone: string): Promise<SummedDay[]> {
    const kept = await keptDays(this.database, after, lastDay, timeZone);
    if (kept.length > 0) return kept;
    const day = await nextBusyDay(this.database, after, timeZone);
    if (day === undefined || day > lastDay) return [];
    const { until } = spanOfDay(day, timeZone);
    return [{ day, until, sums: await sumDay(this.database, day, timeZone) }];
  }
}
