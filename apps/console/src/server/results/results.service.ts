// Corrects scores and voids missions, and undoes either. The spool is never touched.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import { callsignKey, type Correction, type CorrectionInput, type List } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { Logbook } from '../logbook/logbook.service';
import { markMission } from '../logbook/stale';
import { amend } from './amend';

const RESULT = { state: true, voidReason: true, scores: true } as const;
type Result = Prisma.MissionGetPayload<{ select: typeof RESULT }>;
type Change = (writer: Prisma.TransactionClient) => Promise<unknown>;

@Injectable()
export class ResultsService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly logbook: Logbook,
  ) {}

  /** Oldest first. */
  async corrections(missionId: number): Promise<List<Correction>> {
    const { scores } = await this.find(missionId);
    const rows = await this.database.correction.findMany({
      where: { missionId },
      orderBy: { id: 'asc' },
    });
    const items = rows.map(({ id, position, points, reason, by, at, undoneAt }) => ({
      id,
      callsign: scores.find((score) => score.position === position)?.name ?? '',
      points,
      reason,
      by,
      at: at.toISOString(),
      undoneAt: undoneAt?.toISOString() ?? null,
    }));
    return { items, total: items.length };
  }

  correct(missionId: number, input: CorrectionInput, by: string): Promise<void> {
    const { callsign, points, reason } = input;
    return this.turns.change(async () => {
      const { scores, voidReason } = await this.finished(missionId);
      if (voidReason !== null) {
        throw new ConflictException(`Mission ${missionId} is void. Undo that to correct a score.`);
      }
      const score = scores.find(({ name }) => callsignKey(name) === callsignKey(callsign));
      if (!score) throw new NotFoundException(`${callsign} did not fly in mission ${missionId}.`);
      const where = { missionId, position: score.position, points, reason, undoneAt: null };
      if (await this.database.correction.count({ where })) {
        throw new ConflictException(
          `${score.name} already has that correction. To make it twice, give another reason.`,
        );
      }
      const data = { ...where, by };
      await this.recount(missionId, (writer) => writer.correction.create({ data }));
    });
  }

  /** Undoing it twice is undoing it once. */
  undoCorrection(missionId: number, id: number): Promise<void> {
    return this.turns.change(async () => {
      const correction = await this.database.correction.findFirst({ where: { id, missionId } });
      if (!correction) throw new NotFoundException(`Mission ${missionId} has no correction ${id}.`);
      const data = { undoneAt: correction.undoneAt ?? new Date() };
      await this.recount(missionId, (writer) => writer.correction.update({ where: { id }, data }));
    });
  }

  /** A null reason makes the mission count again. */
  setVoid(id: number, voidReason: string | null): Promise<void> {
    return this.turns.change(async () => {
      await this.finished(id);
      await this.write(id, (writer) =>
        writer.mission.update({ where: { id }, data: { voidReason } }),
      );
    });
  }

  /** Changes the corrections, and the scores and ranks with them, in one transaction. */
  private recount(missionId: number, change: Change): Promise<void> {
    return this.write(missionId, async (writer) => {
      await change(writer);
      const rows = await writer.score.findMany({ where: { missionId } });
      const standing = await writer.correction.findMany({ where: { missionId, undoneAt: null } });
      for (const { position, score, adjustment, rank } of amend(rows, standing)) {
        await writer.score.update({
          where: { missionId_position: { missionId, position } },
          data: { score, adjustment, rank },
        });
      }
    });
  }

  /** Changes a result, and has the ratings follow. */
  private async write(missionId: number, change: Change): Promise<void> {
    await this.database.$transaction(async (writer) => {
      await change(writer);
      await markMission(writer, missionId);
    });
    await this.logbook.settled(missionId);
  }

  private async finished(id: number): Promise<Result> {
    const result = await this.find(id);
    if (result.state === 'finished') return result;
    throw new ConflictException(`Mission ${id} is ${result.state}, so it has no result to change.`);
  }

  private async find(id: number): Promise<Result> {
    const result = await this.database.mission.findUnique({ where: { id }, select: RESULT });
    if (!result) throw new NotFoundException(`There is no mission ${id}.`);
    return result;
  }
}
