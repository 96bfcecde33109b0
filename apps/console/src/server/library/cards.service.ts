// Searches the library's cards, and pins them. Nothing here opens a spool.
import { Injectable, NotFoundException } from '@nestjs/common';
import {
  spoolName,
  type ScoreRow,
  type SpoolEntry,
  type SpoolId,
  type SpoolList,
  type SpoolQuery,
  type Titled,
} from '@podbay/formats';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { SCORE_ROWS } from '../missions/mission-row';
import { cardKeyOf, spoolIdOf } from '../spools/cards';
import { SpoolsService } from '../spools/spools.service';
import { VenueService } from '../venue/venue.service';
import { choicesOf, matching } from './search-query';

const include = {
  mission: { select: { title: true, voidReason: true, scores: SCORE_ROWS } },
  upload: { omit: { bytes: true } },
} as const;
type CardRow = Prisma.CardGetPayload<{ include: typeof include }>;

@Injectable()
export class CardsService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly venue: VenueService,
    private readonly spools: SpoolsService,
  ) {}

  /** Newest first, and none that has been pruned. */
  async search({ limit, offset, ...filter }: SpoolQuery): Promise<SpoolList> {
    const { timeZone } = await this.venue.settings();
    const matches = matching(filter, timeZone);
    const page = await this.database.$queryRaw<{ id: number }[]>`
      SELECT id FROM Card WHERE ${matches} ORDER BY at DESC, id DESC LIMIT ${limit} OFFSET ${offset}`;
    const [found] = await this.database.$queryRaw<{ total: bigint }[]>`
      SELECT count(*) AS total FROM Card WHERE ${matches}`;
    const cards = await this.database.card.findMany({
      include,
      where: { id: { in: page.map(({ id }) => Number(id)) } },
      orderBy: [{ at: 'desc' }, { id: 'desc' }],
    });
    return {
      items: cards.map(entryOf),
      total: Number(found?.total),
      maps: await this.database.$queryRaw<Titled[]>(choicesOf('map')),
      scenarios: await this.database.$queryRaw<Titled[]>(choicesOf('scenario')),
      timeZone,
    };
  }

  /** Pruned or not. */
  async entry(id: SpoolId): Promise<SpoolEntry> {
    const card = await this.database.card.findUnique({ include, where: cardKeyOf(id) });
    if (card) return entryOf(card);
    throw new NotFoundException(`${spoolName(id)} is not in the library.`);
  }

  /** It takes a turn, so that pruning is either wholly before it or sees the pin. */
  pin(id: SpoolId, isPinned: boolean): Promise<SpoolEntry> {
    return this.turns.take(async () => {
      await this.spools.assertStored(id);
      const entry = await this.entry(id);
      if (entry.isPinned === isPinned) return entry;
      // Its days start again, or one slip of the finger would lose an old favourite for good.
      const data = { isPinned, keptFrom: new Date() };
      await this.database.card.update({ where: cardKeyOf(id), data });
      this.changes.records.next();
      return { ...entry, isPinned };
    });
  }
}

function entryOf({ mission, upload, ...card }: CardRow): SpoolEntry {
  return {
    id: spoolIdOf(card),
    title: mission?.title ?? upload?.file ?? null,
    map: { name: card.map, title: card.mapTitle },
    scenario: { name: card.scenario, title: card.scenarioTitle },
    at: card.at.toISOString(),
    durationSeconds: card.durationSeconds,
    scores: mission?.scores ?? (upload?.scores as ScoreRow[]),
    sizeBytes: card.sizeBytes,
    isPinned: card.isPinned,
    isVoid: mission !== null && mission.voidReason !== null,
    isCutShort: upload?.isCutShort ?? false,
    prunedAt: card.prunedAt?.toISOString() ?? null,
  };
}
