// What one mission did for its pilots' careers. Sheets and debriefs go without it rather than wait or fail.
import { Injectable } from '@nestjs/common';
import type { CareerNews, Promotion } from '@podbay/formats';
import { ConsoleOptions } from '../core/options';
import { Library } from '../core/library';
import { Database } from '../database/database';
import type { LogbookEntry } from '../database/generated/client';
import { Logbook } from '../logbook/logbook.service';
import { isStorageFault } from '../storage/faults';
import { Flights } from './flights.service';
import { isPromoted, rungOf } from './ladder';
import { isDoneInTime } from './patience';
import { mayHaveEarned, ratingChangeOf, recordOf } from './record';

interface Entrant {
  callsign: string;
  entry: LogbookEntry;
}

@Injectable()
export class CareerNewsService {
  constructor(
    private readonly database: Database,
    private readonly options: ConsoleOptions,
    private readonly library: Library,
    private readonly logbook: Logbook,
    private readonly flights: Flights,
  ) {}

  /** The highest rank first. */
  async promotionsOf(missionId: number): Promise<Promotion[]> {
    const rules = this.library.current.careers;
    return (await this.orNone(missionId, this.entrantsOf(missionId)))
      .filter(({ entry }) => isPromoted(rules, entry))
      .map(({ callsign, entry }) => ({ callsign, rank: rungOf(rules, entry).rank }))
      .sort((a, b) => b.rank.renown - a.rank.renown);
  }

  of(missionId: number): Promise<CareerNews[]> {
    return this.orNone(missionId, this.gather(missionId));
  }

  private async gather(missionId: number): Promise<CareerNews[]> {
    const rules = this.library.current.careers;
    const news: CareerNews[] = [];
    for (const { callsign, entry } of await this.entrantsOf(missionId)) {
      const recent = await this.flights.leadingTo(entry);
      const flights = recent.slice(0, recent.findIndex((each) => each.missionId === missionId) + 1);
      const flight = flights.at(-1);
      if (!flight) continue;
      news.push({
        callsign,
        ...rungOf(rules, entry),
        missions: entry.missions,
        isPromoted: isPromoted(rules, entry),
        rating: ratingChangeOf(flight, flights.at(-2)),
        achievements: mayHaveEarned(rules, flights) ? await this.earnedBy(entry) : [],
      });
    }
    return news;
  }

  private async earnedBy({ pilotId, missionId }: LogbookEntry): Promise<string[]> {
    const { achievements } = recordOf(this.library.current.careers, await this.flights.of(pilotId));
    return achievements.flatMap(({ earned, title }) =>
      earned?.missionId === missionId ? title : [],
    );
  }

  /** Those for whom it counts, as it left them. */
  private async entrantsOf(missionId: number): Promise<Entrant[]> {
    if (!(await isDoneInTime(this.logbook.settled(missionId)))) return [];
    const where = { missionId };
    const entries = await this.database.logbookEntry.findMany({ where });
    const scores = await this.database.score.findMany({ where, orderBy: { position: 'asc' } });
    return scores.flatMap(({ position, name: callsign }) => {
      const entry = entries.find((each) => each.position === position);
      return entry ? { callsign, entry } : [];
    });
  }

  private async orNone<T>(missionId: number, work: Promise<T[]>): Promise<T[]> {
    try {
      return await work;
    } catch (err) {
      // A fault of storage has raised its own alarm.
      if (!isStorageFault(err))
        this.options.log.error({ err, missionId }, 'Could not read careers');
      return [];
    }
  }
}
