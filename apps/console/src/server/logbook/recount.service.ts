// Has every mission counted again, for when the database has been mended or edited by hand.
import { Injectable } from '@nestjs/common';
import type { Recount } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { Logbook } from './logbook.service';
import { markMissions } from './stale';

const PAGE_ROWS = 1000;

/** How far a recount has got in going through the careers, and then in marking the missions. */
interface Sweep {
  table: 'Career' | 'Mission';
  afterId: number;
}

@Injectable()
export class RecountService {
  private readonly goOn: () => void;
  private sweep: Sweep | undefined;

  constructor(
    private readonly database: Database,
    private readonly logbook: Logbook,
    turns: Turns,
  ) {
    this.goOn = turns.chore('start the recount', () => this.sweepPage());
  }

  async read(): Promise<Recount> {
    const { sweep } = this;
    const markedUpTo = sweep?.table === 'Mission' ? sweep.afterId : 0;
    // Prisma's own count would visit every row.
    const [left] = await this.database.$queryRaw<{ count: bigint }[]>`
      SELECT (SELECT count(*) FROM StaleMission WHERE ${!sweep} OR missionId <= ${markedUpTo}) +
        (SELECT count(*) FROM Mission
          WHERE ${Boolean(sweep)} AND state = 'finished' AND +id > ${markedUpTo}) count`;
    return { missionsLeft: Number(left?.count ?? 0) };
  }

  /** Entries are replaced one by one, so careers and the leaderboard stay up meanwhile. */
  async start(): Promise<Recount> {
    // The report's days are derived from the same results.
    await this.database.reportDay.deleteMany();
    this.sweep = { table: 'Career', afterId: 0 };
    this.goOn();
    return this.read();
  }

  /** A fault ends the recount, and so does a restart until every mission is marked. */
  private async sweepPage(): Promise<void> {
    const { sweep } = this;
    if (!sweep) return;
    let next: Sweep | undefined;
    try {
      next = await this.advance(sweep);
    } finally {
      // Unless it has been started afresh meanwhile.
      if (this.sweep === sweep) this.sweep = next;
    }
    if (next) this.goOn();
    else void this.logbook.settled();
  }

  private async advance({ table, afterId }: Sweep): Promise<Sweep | undefined> {
    const { database } = this;
    const [page] = await database.$queryRawUnsafe<{ last: bigint | null }[]>(
      `SELECT max(id) last FROM (SELECT rowid id FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ?)`,
      afterId,
      PAGE_ROWS,
    );
    if (!page?.last) return table === 'Career' ? { table: 'Mission', afterId: 0 } : undefined;
    const [firstId, lastId] = [afterId + 1, Number(page.last)];
    if (table === 'Mission') {
      await markMissions(database, firstId, lastId);
    } else {
      await database.$executeRaw`
        DELETE FROM Career WHERE pilotId BETWEEN ${firstId} AND ${lastId}
          AND NOT EXISTS (SELECT 1 FROM LogbookEntry WHERE pilotId = Career.pilotId)`;
    }
    return { table, afterId: lastId };
  }
}
