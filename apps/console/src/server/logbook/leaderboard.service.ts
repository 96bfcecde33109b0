// The leaders of today, of the week and of all time. It knows pilots by their callsigns alone.
import { Injectable } from '@nestjs/common';
import {
  addDays,
  dayAt,
  spanOfDay,
  type LeaderboardQuery,
  type LeaderboardRow,
  type List,
} from '@podbay/formats';
import { Database } from '../database/database';
import { pageOf } from '../http/lists';
import { VenueService } from '../venue/venue.service';
import { leadersBetween, leadersOfAllTime, type Leader } from './leaders';
import { Logbook } from './logbook.service';

const DAYS_IN = { today: 1, week: 7 };
const END_OF_TIME = new Date('9999-01-01');

@Injectable()
export class Leaderboard {
  /** By number of days, until the next write. Anyone may ask, and a busy week takes some adding up. */
  private readonly kept = new Map<number, { today: string; leaders: Promise<Leader[]> }>();

  constructor(
    private readonly database: Database,
    private readonly venue: VenueService,
    private readonly logbook: Logbook,
  ) {
    database.guard.written.subscribe(() => this.kept.clear());
  }

  /** `until` leaves out the missions that ended later. */
  async read(query: LeaderboardQuery & { until?: Date }): Promise<List<LeaderboardRow>> {
    const { period, until } = query;
    await this.logbook.settled();
    const { items, total } =
      period === 'all'
        ? await leadersOfAllTime(this.database, query, until ?? END_OF_TIME)
        : pageOf(await this.leadersOfDays(DAYS_IN[period], until), query);
    const pilots = await this.database.pilot.findMany({
      where: { id: { in: items.map(({ pilotId }) => pilotId) } },
      select: { id: true, callsign: true },
    });
    const callsigns = new Map(pilots.map(({ id, callsign }) => [id, callsign]));
    return {
      items: items.map((leader) => ({ callsign: callsigns.get(leader.pilotId) ?? '', ...leader })),
      total,
    };
  }

  /** The last of those days is today. */
  private async leadersOfDays(days: number, until: Date | undefined): Promise<Leader[]> {
    const { timeZone } = await this.venue.settings();
    const today = dayAt(new Date(), timeZone);
    const { from } = spanOfDay(addDays(today, 1 - days), timeZone);
    const to = new Date(spanOfDay(today, timeZone).until.getTime() - 1);
    if (until) return leadersBetween(this.database, from, until < to ? until : to);

    const kept = this.kept.get(days);
    if (kept?.today === today) return kept.leaders;
    const leaders = leadersBetween(this.database, from, to);
    this.kept.set(days, { today, leaders });
    leaders.catch(() => this.kept.delete(days));
    return leaders;
  }
}
