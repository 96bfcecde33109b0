// Stored spools: making one with a mission's results, and reading them back.
import { GoneException, HttpException, Injectable, NotFoundException } from '@nestjs/common';
import {
  callsignKey,
  dayAt,
  readSpool,
  spoolName,
  wrapSpool,
  type MissionFiles,
  type OfficialResult,
  type PackedBlock,
  type SpoolId,
} from '@podbay/formats';
import type { Mission } from '@podbay/sim';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import writeFileAtomic from 'write-file-atomic';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { SCORE_ROWS } from '../missions/mission-row';
import { VenueService } from '../venue/venue.service';
import { assetRowsOf, cardKeyOf, drawCard, uploadIdOf, type SpoolFacts } from './cards';
import type { Combat } from './combat';
import { SpoolDoctor } from './spool-doctor';

export interface Results extends SpoolFacts {
  mission: Mission;
  /** After a restart these two take a moment. */
  blocks: Promise<PackedBlock[]>;
  /** In the order of the scores. */
  combat: Promise<Combat[]>;
}

/** A stop takes a moment to act, so one made late in the countdown leaves a little on the clock. */
export const MIN_FLOWN_SECONDS = 0.5;

@Injectable()
export class SpoolsService {
  /** Work that follows a mission's end. It is done again if a kill cut it short, and must bear that. */
  readonly followUps: ((missionId: number) => Promise<void>)[] = [];

  constructor(
    private readonly database: Database,
    private readonly options: ConsoleOptions,
    private readonly venue: VenueService,
    private readonly doctor: SpoolDoctor,
  ) {}

  async resultOf(id: number): Promise<OfficialResult> {
    const row = await this.database.mission.findUnique({
      where: { id, state: 'finished' },
      select: { scores: SCORE_ROWS, voidReason: true },
    });
    if (!row) throw new NotFoundException(`There is no result of mission ${id}.`);
    return { scores: row.scores, isVoid: row.voidReason !== null };
  }

  /** @throws as `assertStored` does. */
  async bytesOf(id: SpoolId): Promise<Uint8Array> {
    const { spool, upload } = this.database;
    const select = { bytes: true } as const;
    const row = await (typeof id === 'number'
      ? spool.findUnique({ select, where: { missionId: id } })
      : upload.findUnique({ select, where: { id: uploadIdOf(id) } }));
    const bytes = row?.bytes && (await this.doctor.examine(id, row.bytes));
    if (bytes) return bytes;
    throw await this.absenceOf(id);
  }

  /** @throws 404 for a spool that there never was, and 410 for one that is pruned or ruined. */
  async assertStored(id: SpoolId): Promise<void> {
    const { spool, card } = this.database;
    const count = await (typeof id === 'number'
      ? spool.count({ where: { missionId: id } })
      : card.count({ where: { ...cardKeyOf(id), prunedAt: null } }));
    if (count === 0) throw await this.absenceOf(id);
  }

  /** The egg and the content that a finished mission was flown with, unless its spool is lost. */
  async filesOf(missionId: number): Promise<MissionFiles | undefined> {
    try {
      return readSpool(await this.bytesOf(missionId), `mission-${missionId}.spl`).files;
    } catch (err) {
      if (!(err instanceof HttpException)) {
        this.options.log.warn({ err, missionId }, 'Could not read a spool');
      }
      return undefined;
    }
  }

  /** Whoever sees the mission finished finds its spool, its scores and `last.spl` in place. */
  async finish(id: number, results: Results): Promise<void> {
    const { mission, scores, durationSeconds } = results;
    const { files } = mission;
    const [blocks, combat] = await Promise.all([results.blocks, results.combat]);
    const bytes = new Uint8Array(await wrapSpool({ files, blocks }, promisify(gzip)));
    const wasFlown = durationSeconds >= MIN_FLOWN_SECONDS;
    const isLesson = mission.scenario.prompts.length > 0;
    const pilotIds = wasFlown ? await this.pilotIdsOf(id) : null;
    await this.replaceFile('last.egg', Buffer.from(files.egg));
    await this.replaceFile('last.spl', Buffer.from(bytes));

    const rows = scores.map((row, position) => {
      const pilotId = row.bot ? undefined : pilotIds?.get(callsignKey(row.name));
      return { ...row, ...combat[position], position, pilotId };
    });
    const card = drawCard(bytes, results);
    // A nested write is one transaction.
    await this.database.mission.update({
      where: { id },
      data: {
        state: 'finished',
        endedAt: card.at,
        durationSeconds,
        ...((!wasFlown || isLesson) && { rated: false }),
        scores: { createMany: { data: rows } },
        spool: { create: { bytes } },
        card: { create: { ...card, assets: { createMany: assetRowsOf(mission) } } },
        stale: { create: { endedAt: card.at } },
      },
    });
  }

  /** A kill can leave the start of a `last.spl` or `last.egg` under its temporary name. */
  async sweepCopies(): Promise<void> {
    const { dataDir } = this.options;
    const begun = (await readdir(dataDir)).filter((name) => /^last\.(egg|spl)\.\d+$/.test(name));
    for (const name of begun) await rm(join(dataDir, name), { force: true });
  }

  /** In words for a customer too, since a score sheet's link can outlive its spool. */
  private async absenceOf(id: SpoolId): Promise<HttpException> {
    const name = spoolName(id).toLowerCase();
    const isMission = typeof id === 'number';
    const card = await this.database.card.findUnique({ where: cardKeyOf(id) });
    if (!card?.prunedAt) {
      const hint = isMission ? 'A mission gets one when it finishes.' : 'It may have been deleted.';
      return new NotFoundException(`There is no spool of ${name}. ${hint}`);
    }
    const day = dayAt(card.prunedAt, (await this.venue.settings()).timeZone);
    const comfort = isMission ? 'Its scores are kept.' : 'Upload its file again to play it.';
    const cause = card.isDamaged
      ? 'it was damaged'
      : 'the venue keeps recordings for a limited time';
    return new GoneException(
      `The recording of ${name} was removed on ${day}, because ${cause}. ${comfort}`,
    );
  }

  /** By callsign key. In a drill bots fly every pod, whatever the egg calls them. */
  private async pilotIdsOf(missionId: number): Promise<Map<string, number>> {
    const crew = await this.database.crewMember.findMany({
      where: { missionId, NOT: { mission: { bay: { kind: 'drill' } } } },
    });
    return new Map(crew.map((member) => [member.callsignKey, member.pilotId]));
  }

  /** These are only copies, so one that cannot be written must not hold up the results. */
  private async replaceFile(name: string, bytes: Buffer): Promise<void> {
    try {
      await writeFileAtomic(join(this.options.dataDir, name), bytes);
    } catch (err) {
      this.options.log.error({ err }, `Could not replace ${name}`);
    }
  }
}
