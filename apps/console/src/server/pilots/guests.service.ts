// A day's guests, and how one joins the roster.
import { ConflictException, Injectable } from '@nestjs/common';
import {
  dayAt,
  foldText,
  spanOfDay,
  type Guest,
  type List,
  type Pilot,
  type PilotQuery,
  type Registration,
} from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { pageOf } from '../http/lists';
import { OPEN_STATES } from '../missions/states';
import { VenueService } from '../venue/venue.service';
import { MergeService } from './merge.service';
import { PilotViews } from './pilot-views.service';
import { PilotsService } from './pilots.service';

/** Guests this near in time are of one day, even with midnight between them. */
const VISIT_MS = 3 * 60 * 60_000;

interface GuestKey {
  id: number;
  sortKey: string;
}

@Injectable()
export class GuestsService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly venue: VenueService,
    private readonly pilots: PilotsService,
    private readonly merges: MergeService,
    private readonly views: PilotViews,
  ) {}

  async list({ search = '', ...page }: PilotQuery): Promise<List<Guest>> {
    const { items, total } = pageOf(await this.findToday(foldText(search)), page);
    return { items: await this.describe(items), total };
  }

  /** The ids of today's guests who have a word that starts so, latest first. */
  async findToday(folded: string): Promise<number[]> {
    const guests = await this.guestsOn(new Date());
    return guests.filter(({ sortKey }) => ` ${sortKey}`.includes(` ${folded}`)).map(({ id }) => id);
  }

  /** That day's other guests of the same callsign. Only the operator can say if they are one. */
  async namesakes(id: number): Promise<List<Guest>> {
    const { callsign, lastFlownAt } = await this.views.one(id);
    const sortKey = foldText(callsign);
    const guests = await this.guestsOn(new Date(lastFlownAt ?? Date.now()));
    const ids = guests.flatMap((guest) =>
      guest.id !== id && guest.sortKey === sortKey ? guest.id : [],
    );
    const items = await this.describe(ids);
    return { items, total: items.length };
  }

  /** The guest's own row joins the roster, so their missions come with it. */
  register(id: number, { guestIds, ...input }: Registration): Promise<Pilot> {
    return this.turns.change(async () => {
      const guest = await this.views.one(id);
      const others = await this.merges.check(guest, guestIds);
      const registered = [guest, ...others].find((pilot) => !pilot.guest);
      if (registered)
        throw new ConflictException(`${registered.callsign} is on the roster already.`);
      await this.merges.absorb(id, others, await this.pilots.check(input));
      return this.views.one(id);
    });
  }

  /** Those of the missions that ended on that day, or that wait to fly on it. Latest first. */
  private async guestsOn(instant: Date): Promise<GuestKey[]> {
    const { timeZone } = await this.venue.settings();
    const day = spanOfDay(dayAt(instant, timeZone), timeZone);
    const visit = {
      gte: new Date(Math.min(day.from.getTime(), instant.getTime() - VISIT_MS)),
      lt: new Date(Math.max(day.until.getTime(), instant.getTime() + VISIT_MS)),
    };
    const walkIns = Date.now() < visit.lt.getTime() ? [{ startsAt: null }] : [];
    const missions = await this.database.mission.findMany({
      where: {
        OR: [
          { state: { in: ['finished', 'aborted'] }, endedAt: visit },
          { state: { in: OPEN_STATES }, OR: [{ startsAt: visit }, ...walkIns] },
        ],
      },
      select: { id: true },
    });
    // From the crews, as Prisma would start from every guest that the venue has ever had.
    return this.database.$queryRaw`
      SELECT id, sortKey FROM CrewMember CROSS JOIN Pilot ON Pilot.id = pilotId
      WHERE missionId IN (SELECT value ->> 'id' FROM json_each(${JSON.stringify(missions)})) AND guest
      GROUP BY id ORDER BY max(missionId) DESC, sortKey`;
  }

  private async describe(ids: number[]): Promise<Guest[]> {
    const guests = await this.views.many(ids);
    return Promise.all(guests.map((guest) => this.views.asGuest(guest)));
  }
}
