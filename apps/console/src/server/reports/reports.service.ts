// The owner's report on a span of the venue's days.
import { Injectable } from '@nestjs/common';
import { addDays, spanOfDay, type DaySpan, type Report } from '@podbay/formats';
import { setImmediate as yieldToMissions } from 'node:timers/promises';
import { Database } from '../database/database';
import { VenueService } from '../venue/venue.service';
import { wallClock } from '../venue/wall-clock';
import { flownBefore, missionsLaunched } from './report-rows';
import { Tally } from './tally';

@Injectable()
export class ReportsService {
  constructor(
    private readonly database: Database,
    private readonly venue: VenueService,
  ) {}

  /** It is read a day at a time, since the database shares its thread with running missions. */
  async read({ from, to }: DaySpan): Promise<Report> {
    const { database } = this;
    const { timeZone } = await this.venue.settings();
    const stations = await database.station.findMany({ where: { bay: { kind: 'venue' } } });
    const tally = new Tally(stations, wallClock(timeZone));
    const eve = spanOfDay(addDays(from, -1), timeZone);
    tally.lead(await missionsLaunched(database, eve));

    for (let day = from; day <= to; day = addDays(day, 1)) {
      const span = spanOfDay(day, timeZone);
      const missions = await missionsLaunched(database, span);
      const regulars = await flownBefore(database, tally.unseenPilots(missions), eve.until);
      const faults = await database.stationFault.findMany({
        where: { at: { gte: span.from, lt: span.until } },
        select: { stationName: true, kind: true },
      });
      tally.add({ day, missions, faults, regulars });
      await yieldToMissions();
    }
    return { from, to, timeZone, ...tally.result() };
  }
}
