// Finds pilots, for the roster's pages and for type-ahead.
import { Injectable } from '@nestjs/common';
import {
  foldText,
  itemAt,
  MAX_SUGGESTIONS,
  type List,
  type Pilot,
  type PilotQuery,
} from '@podbay/formats';
import { Database } from '../database/database';
import { Prisma } from '../database/generated/client';
import { GuestsService } from './guests.service';
import { PilotViews } from './pilot-views.service';
import { bestFirst, callsignStarting, matching } from './search-query';

@Injectable()
export class SearchService {
  constructor(
    private readonly database: Database,
    private readonly guests: GuestsService,
    private readonly views: PilotViews,
  ) {}

  async list({ search = '', limit, offset }: PilotQuery): Promise<List<Pilot>> {
    const folded = foldText(search);
    const ids = await this.find(folded, limit, offset);
    const isLastPage = ids.length < limit && (ids.length > 0 || offset === 0);
    const total = isLastPage ? offset + ids.length : await this.count(folded);
    return { items: await this.views.many(ids), total };
  }

  /** Today's guests follow any pilot who has exactly that callsign, and precede the others. */
  async suggest(search: string): Promise<List<Pilot>> {
    const folded = foldText(search);
    const guestIds = (await this.guests.findToday(folded)).slice(0, MAX_SUGGESTIONS / 2);
    const rosterIds = await this.find(folded, MAX_SUGGESTIONS - guestIds.length, 0);
    const rank = ({ guest, callsign }: Pilot): number => {
      if (guest) return 1;
      return foldText(callsign) === folded ? 0 : 2;
    };
    const found = await this.views.many([...guestIds, ...rosterIds]);
    found.sort((a, b) => rank(a) - rank(b));
    const items = await Promise.all(found.map((pilot) => this.views.withHabits(pilot)));
    return { items, total: items.length };
  }

  /** Callsigns that start with the search come first, so enough of those save reading the rest. */
  private async find(folded: string, limit: number, offset: number): Promise<number[]> {
    const select = async (where: Prisma.Sql, order: Prisma.Sql): Promise<number[]> => {
      const rows = await this.database.$queryRaw<{ id: number }[]>`
        SELECT id FROM Pilot WHERE guest = 0 AND ${where}
        ORDER BY ${order} LIMIT ${limit} OFFSET ${offset}`;
      return rows.map(({ id }) => id);
    };
    const starting = await select(callsignStarting(folded), Prisma.sql`sortKey`);
    return starting.length === limit ? starting : select(matching(folded), bestFirst(folded));
  }

  private async count(folded: string): Promise<number> {
    const rows = await this.database.$queryRaw<{ total: bigint }[]>`
      SELECT count(*) AS total FROM Pilot WHERE guest = 0 AND ${matching(folded)}`;
    return Number(itemAt(rows, 0).total);
  }
}
