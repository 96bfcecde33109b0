// Has every mission counted again, for when the database has been mended or edited by hand.
import { Injectable } from '@nestjs/common';
import type { Recount } from '@podbay/formats';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { Logbook } from './logbook.service';
import { markMissions } from './stale';

const PAGE_ROWS = 1000;

@Injectable()
export class RecountService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly logbook: Logbook,
  ) {}

  async read(): Promise<Recount> {
    // Prisma's own count would visit every row.
    const [stale] = await this.database.$queryRaw<{ count: bigint }[]>`
      SELECT count(*) count FROM StaleMission`;
    return { missionsLeft: Number(stale?.count ?? 0) };
  }

  /** Entries are replaced one by one, so careers and the leaderboard stay up meanwhile. */
  async start(): Promise<Recount> {
    const { database } = this;
    await this.inPages('Mission', (first, last) => markMissions(database, first, last));
    await this.inPages(
      'Career',
      (first, last) => database.$executeRaw`
        DELETE FROM Career WHERE pilotId BETWEEN ${first} AND ${last}
          AND NOT EXISTS (SELECT 1 FROM LogbookEntry WHERE pilotId = Career.pilotId)`,
    );
    await this.logbook.settled();
    return this.read();
  }

  private async inPages(
    table: 'Mission' | 'Career',
    work: (firstId: number, lastId: number) => Promise<unknown>,
  ): Promise<void> {
    for (let after = 0; ; await nextTurn()) {
      const [page] = await this.database.$queryRawUnsafe<{ last: bigint | null }[]>(
        `SELECT max(id) last FROM (SELECT rowid id FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ?)`,
        after,
        PAGE_ROWS,
      );
      if (!page?.last) return;
      const [firstId, lastId] = [after + 1, Number(page.last)];
      await this.turns.take(() => work(firstId, lastId));
      after = lastId;
    }
  }
}
