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
import { PilotViews } from './pilot-views.service';
import { bestFirst, callsignStarting, matching } from './search-query';

@Injectable()
export class SearchService {
  constructor(
    private readonly database: Database,
    private readonly views: PilotViews,
  ) {}

  async list({ search = '', limit, offset }: PilotQuery): Promise<List<Pilot>> {
    const folded = foldText(search);
    const ids = await this.find(folded, limit, offset);
    const isLastPage = ids.length < limit && (ids.length > 0 || offset === 0);
    const total = isLastPage ? offset + ids.length : await this.count(folded);
    return { items: await this.views.many(ids), total };
  }

  async suggest(search: string): Promise<List<Pilot>> {
    const items = await this.views.many(await this.find(foldText(search), MAX_SUGGESTIONS, 0));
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
