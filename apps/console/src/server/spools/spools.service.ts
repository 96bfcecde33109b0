// Stored spools: making one with a mission's results, and reading them back.
import { Injectable, NotFoundException } from '@nestjs/common';
import {
  callsignKey,
  readSpool,
  writeSpool,
  type List,
  type MissionFiles,
  type OfficialResult,
  type PageQuery,
  type Recording,
  type ScoreRow,
  type SpoolEntry,
} from '@podbay/formats';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import writeFileAtomic from 'write-file-atomic';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { MISSION_ROW, SCORE_ROWS } from '../missions/mission-row';
import { outlineOf } from '../missions/outline';

export interface Results {
  recording: Recording;
  scores: ScoreRow[];
  durationSeconds: number;
}

/** A stop takes a moment to act, so one made late in the countdown leaves a little on the clock. */
export const MIN_FLOWN_SECONDS = 0.5;

@Injectable()
export class SpoolsService {
  constructor(
    private readonly database: Database,
    private readonly options: ConsoleOptions,
  ) {}

  async list({ limit, offset }: PageQuery): Promise<List<SpoolEntry>> {
    const where = { state: 'finished' } as const;
    const rows = await this.database.mission.findMany({
      ...MISSION_ROW,
      where,
      orderBy: { endedAt: 'desc' },
      take: limit,
      skip: offset,
    });
    const items = rows.map((row) => ({
      missionId: row.id,
      map: outlineOf(row).map,
      scenario: outlineOf(row).scenario,
      endedAt: (row.endedAt ?? row.createdAt).toISOString(),
      durationSeconds: row.durationSeconds ?? 0,
      scores: row.scores,
    }));
    return { items, total: await this.database.mission.count({ where }) };
  }

  async resultOf(id: number): Promise<OfficialResult> {
    const row = await this.database.mission.findUnique({
      where: { id, state: 'finished' },
      select: { scores: SCORE_ROWS, voidReason: true },
    });
    if (!row) throw new NotFoundException(`There is no result of mission ${id}.`);
    return { scores: row.scores, isVoid: row.voidReason !== null };
  }

  async bytesOf(missionId: number): Promise<Uint8Array> {
    const spool = await this.database.spool.findUnique({ where: { missionId } });
    if (spool) return spool.bytes;
    throw new NotFoundException(
      `There is no spool of mission ${missionId}. A mission gets one when it finishes.`,
    );
  }

  /** The egg and the content that a finished mission was flown with. */
  async filesOf(missionId: number): Promise<MissionFiles> {
    return readSpool(await this.bytesOf(missionId), `mission-${missionId}.spl`).files;
  }

  /** Whoever sees the mission finished finds its spool, its scores and `last.spl` in place. */
  async finish(id: number, { recording, scores, durationSeconds }: Results): Promise<void> {
    const bytes = new Uint8Array(await writeSpool(recording, promisify(gzip)));
    const wasFlown = durationSeconds >= MIN_FLOWN_SECONDS;
    const pilotIds = wasFlown ? await this.pilotIdsOf(id) : null;
    await this.replaceFile('last.egg', Buffer.from(recording.files.egg));
    await this.replaceFile('last.spl', Buffer.from(bytes));

    const rows = scores.map((row, position) => {
      const pilotId = row.bot ? undefined : pilotIds?.get(callsignKey(row.name));
      return { ...row, position, pilotId };
    });
    // A nested write is one transaction.
    await this.database.mission.update({
      where: { id },
      data: {
        state: 'finished',
        endedAt: new Date(),
        durationSeconds,
        ...(!wasFlown && { rated: false }),
        scores: { createMany: { data: rows } },
        spool: { create: { bytes } },
      },
    });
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
