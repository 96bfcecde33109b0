// Checks a stored spool against its card each time it is read, and deals with one that has changed.
import { Injectable } from '@nestjs/common';
import { InputError, readSpool, spoolName, type SpoolId } from '@podbay/formats';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256Of } from '../../sha256';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { setAsidePath } from '../damage/set-aside';
import { Database } from '../database/database';
import type { Card, Prisma } from '../database/generated/client';
import { cardKeyOf, uploadIdOf } from './cards';

type Bytes = Uint8Array<ArrayBuffer>;

@Injectable()
export class SpoolDoctor {
  /** By card, so that readers who meet the same damage together have it treated once. */
  private readonly treatments = new Map<number, Promise<Bytes | null>>();

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly alarms: Alarms,
    private readonly changes: Changes,
  ) {}

  /** Gives the best bytes that there are, or null when none of the spool plays. */
  async examine(id: SpoolId, bytes: Bytes): Promise<Bytes | null> {
    const card = await this.database.card.findUnique({ where: cardKeyOf(id) });
    if (!card || card.isDamaged || card.sha256 === sha256Of(bytes)) return bytes;
    const treatment =
      this.treatments.get(card.id) ??
      this.treat(id, card, bytes).finally(() => this.treatments.delete(card.id));
    this.treatments.set(card.id, treatment);
    return treatment;
  }

  private async treat(id: SpoolId, card: Card, bytes: Bytes): Promise<Bytes | null> {
    const { dataDir } = this.options;
    const name = spoolName(id).toLowerCase();
    const keptPath = setAsidePath(dataDir, `${name.replace(' ', '-')}.spl`);
    await writeFile(keptPath, bytes, { flush: true });
    const tell = (outcome: string): void => {
      const message = `The spool of ${name} was damaged. ${outcome} The damaged one is kept as ${keptPath}.`;
      this.alarms.raise(`spool-${id}`, { level: 'warning', message, dismissible: true });
      this.changes.records.next();
    };

    const copy = await readFile(join(dataDir, 'last.spl')).catch(() => null);
    if (copy && sha256Of(copy) === card.sha256) {
      const sound = new Uint8Array(copy);
      await this.replace(id, sound);
      tell('It has been made whole from last.spl.');
      return sound;
    }
    const mark = (prunedAt: Date | null): Prisma.PrismaPromise<unknown> =>
      this.database.card.update({ where: { id: card.id }, data: { isDamaged: true, prunedAt } });
    if (playsAtAll(bytes)) {
      await mark(null);
      tell('It plays up to the damage, and its scores are not affected.');
      return bytes;
    }
    await this.database.$transaction([this.replace(id, null), mark(new Date())]);
    tell('None of it plays, so it has left the library. Its scores are not affected.');
    return null;
  }

  private replace(id: SpoolId, bytes: Bytes | null): Prisma.PrismaPromise<unknown> {
    const { spool, upload } = this.database;
    if (typeof id !== 'number') {
      return upload.updateMany({ where: { id: uploadIdOf(id) }, data: { bytes } });
    }
    const where = { missionId: id };
    return bytes ? spool.updateMany({ where, data: { bytes } }) : spool.deleteMany({ where });
  }
}

function playsAtAll(bytes: Uint8Array): boolean {
  try {
    readSpool(bytes, 'stored.spl');
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
