// The retention setting, and which spools have outlived it.
import { Injectable } from '@nestjs/common';
import {
  addDays,
  dayAt,
  spanOfDay,
  type Amount,
  type Pruning,
  type Retention,
  type Holdings,
} from '@podbay/formats';
import { steadyDate } from '../core/steady-time';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Card, Prisma } from '../database/generated/client';
import { uploadIdOf } from '../spools/cards';
import { ScreensService } from '../stations/screens.service';
import { VenueService } from '../venue/venue.service';

const THE_ROW = { id: 1 };
const STORED = { prunedAt: null };

@Injectable()
export class RetentionService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly venue: VenueService,
    private readonly screens: ScreensService,
  ) {}

  async holdings(): Promise<Holdings> {
    return {
      keepDays: await this.keepDays(),
      spools: await this.amountOf(STORED),
      pinned: await this.amountOf({ ...STORED, isPinned: true }),
    };
  }

  async change(retention: Retention): Promise<Holdings> {
    const create = { ...THE_ROW, ...retention };
    await this.turns.change(() =>
      this.database.retention.upsert({ where: THE_ROW, create, update: retention }),
    );
    return this.holdings();
  }

  async preview(keepDays: number): Promise<Pruning> {
    const { firstDayKept, keptSince, where } = await this.overdue(keepDays);
    // Prisma would go from each card to its tapes by way of the mission's wide row.
    const [taped] = await this.database.$queryRaw<{ count: bigint; bytes: number }[]>`
      SELECT count(bytes) count, total(bytes) bytes FROM Tape CROSS JOIN Card USING (missionId)
      WHERE prunedAt IS NULL AND NOT isPinned AND keptFrom < ${keptSince}`;
    const tapes = { count: Number(taped?.count ?? 0), bytes: Number(taped?.bytes ?? 0) };
    return { firstDayKept, spools: await this.amountOf(where), tapes };
  }

  /** Of those that nobody is using. Null when there is none, as when retention is off. */
  async oldestOverdue(): Promise<Card | null> {
    const keepDays = await this.keepDays();
    if (keepDays === null) return null;
    const { where } = await this.overdue(keepDays);
    return this.database.card.findFirst({
      where: { ...where, id: { notIn: await this.cardsInUse() } },
      orderBy: { keptFrom: 'asc' },
    });
  }

  /** On a review station or waiting for one, or with a tape that somebody asked for still to come. */
  private async cardsInUse(): Promise<number[]> {
    const shown = this.screens.all().flatMap(({ secretHash }) => {
      const { on, waiting = [] } = this.screens.health(secretHash).review ?? {};
      return [on, ...waiting].flatMap((billed) => billed?.spool ?? []);
    });
    const asked = await this.database.tape.findMany({
      where: { state: 'queued', isWanted: true },
      select: { missionId: true },
      distinct: 'missionId',
    });
    const ids = [...shown, ...asked.map(({ missionId }) => missionId)];
    const cards = await this.database.card.findMany({
      where: {
        OR: [
          { missionId: { in: ids.filter((id) => typeof id === 'number') } },
          { uploadId: { in: ids.filter((id) => typeof id === 'string').map(uploadIdOf) } },
        ],
      },
      select: { id: true },
    });
    return cards.map(({ id }) => id);
  }

  private async keepDays(): Promise<number | null> {
    return (await this.database.retention.findUnique({ where: THE_ROW }))?.keepDays ?? null;
  }

  /** Whole days of the venue's, not counting today. */
  private async overdue(
    keepDays: number,
  ): Promise<{ firstDayKept: string; keptSince: Date; where: Prisma.CardWhereInput }> {
    const { timeZone } = await this.venue.settings();
    // A date that is set ahead by mistake must not cost the venue its spools.
    const now = new Date(Math.min(Date.now(), steadyDate().getTime()));
    const firstDayKept = addDays(dayAt(now, timeZone), -keepDays);
    const keptSince = spanOfDay(firstDayKept, timeZone).from;
    return {
      firstDayKept,
      keptSince,
      where: { ...STORED, isPinned: false, keptFrom: { lt: keptSince } },
    };
  }

  private async amountOf(where: Prisma.CardWhereInput): Promise<Amount> {
    const { _count, _sum } = await this.database.card.aggregate({
      where,
      _count: true,
      _sum: { sizeBytes: true },
    });
    return { count: _count, bytes: _sum.sizeBytes ?? 0 };
  }
}
