// Takes in spools from elsewhere, and deletes them.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import {
  InputError,
  readSpool,
  spoolName,
  type SpoolId,
  type UploadReceipt,
} from '@podbay/formats';
import { Playback, spoolInfo } from '@podbay/sim';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sha256Of } from '../../sha256';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Card } from '../database/generated/client';
import { assetRowsOf, drawCard, spoolIdOf, uploadIdOf, type SpoolFacts } from '../spools/cards';
import { CardsService } from './cards.service';

type Bytes = Uint8Array<ArrayBuffer>;

@Injectable()
export class UploadsService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly cards: CardsService,
  ) {}

  /** @throws InputError for a file that would not play through. */
  async add(bytes: Bytes, file: string): Promise<UploadReceipt> {
    const { isCutShort, ...facts } = await examine(bytes, file);
    return this.turns.take(async () => {
      const known = await this.database.card.findFirst({
        where: { sha256: sha256Of(bytes) },
        orderBy: { prunedAt: { sort: 'asc', nulls: 'first' } },
      });
      if (known) {
        if (known.prunedAt) await this.restore(known, bytes, facts);
        const entry = await this.cards.entry(spoolIdOf(known));
        return { outcome: known.prunedAt ? 'restored' : 'known', entry };
      }
      const assets = { createMany: assetRowsOf(facts.mission) };
      const card = { create: { ...drawCard(bytes, facts), assets } };
      const { id } = await this.database.upload.create({
        data: { file, scores: facts.scores, isCutShort, bytes, card },
        select: { id: true },
      });
      return { outcome: 'added', entry: await this.cards.entry(`u${id}`) };
    });
  }

  async remove(id: SpoolId): Promise<void> {
    if (typeof id === 'number') {
      throw new ConflictException(
        "Only an upload can be deleted. A mission's spool stays until retention prunes it.",
      );
    }
    const where = { id: uploadIdOf(id) };
    const { count } = await this.turns.take(() => this.database.upload.deleteMany({ where }));
    if (count === 0) throw new NotFoundException(`${spoolName(id)} is not in the library.`);
  }

  /** A pruned mission gets its own spool back, and with it its sheets and their link. */
  private async restore(
    { id, missionId }: Card,
    bytes: Bytes,
    { mission }: SpoolFacts,
  ): Promise<void> {
    const holder =
      missionId === null
        ? { upload: { update: { bytes } } }
        : { mission: { update: { spool: { create: { bytes } } } } };
    const assets = { deleteMany: {}, createMany: assetRowsOf(mission) };
    const data = { prunedAt: null, keptFrom: new Date(), assets, ...holder };
    await this.database.card.update({ where: { id }, data });
  }
}

/**
 * It needs none of this venue's content, since a spool brings its own. It is read a block at a time,
 * because missions are being refereed meanwhile.
 */
async function examine(bytes: Bytes, file: string): Promise<SpoolFacts & { isCutShort: boolean }> {
  const spool = readSpool(bytes, file);
  // A cut is all that was ever recorded, but of a damaged file there is a better copy somewhere.
  if (spool.flaw === 'damage') {
    throw new InputError('this spool is damaged part of the way through; try another copy', {
      file,
    });
  }
  await nextTurn();
  const playback = new Playback(spool);
  for (const block of spool.blocks.keys()) {
    await nextTurn();
    playback.read(block);
  }
  const { scores, durationSeconds, complete } = spoolInfo(playback);
  return { mission: playback.mission, scores, durationSeconds, isCutShort: !complete };
}
