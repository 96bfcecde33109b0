// A finished mission's score sheets, and the record of their printing.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import type { Printing, SheetPass, Sheets } from '@podbay/formats';
import { scoreSheets } from '@podbay/sim';
import { CareerNewsService } from '../careers/news.service';
import { Alarms } from '../core/alarms';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Mission } from '../database/generated/client';
import { alarmKeyOf } from '../printing/troubles';
import { SignUpDoor } from '../sign-ups/door.service';
import { Passes } from '../sign-ups/passes.service';
import { VenueService } from '../venue/venue.service';
import { replayWarningOf } from './replay-link';
import { ReplaysService } from './replays.service';
import { TalliesService } from './tallies.service';

type Finished = Pick<Mission, 'printedAt' | 'bayId'>;

@Injectable()
export class SheetsService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly alarms: Alarms,
    private readonly venue: VenueService,
    private readonly replays: ReplaysService,
    private readonly tallies: TalliesService,
    private readonly news: CareerNewsService,
    private readonly door: SignUpDoor,
    private readonly passes: Passes,
  ) {}

  async read(missionId: number): Promise<Sheets> {
    await this.findFinished(missionId);
    // This comes first, and refuses a pruned spool, which a tally can outlast.
    const replayPath = await this.replays.pathOf(missionId);
    const { mission, tally } = await this.tallies.of(missionId);
    const stored = await this.database.mission.findUniqueOrThrow({
      where: { id: missionId },
      include: {
        scores: { orderBy: { position: 'asc' }, omit: { missionId: true, pilotId: true } },
        corrections: { where: { undoneAt: null }, orderBy: { id: 'asc' } },
      },
    });
    const rows = stored.scores.map(({ position, ...row }) => ({
      ...row,
      corrections: stored.corrections.filter((correction) => correction.position === position),
    }));
    const { title, voidReason, printedAt, endedAt, createdAt } = stored;
    const venue = await this.venue.read();
    return {
      missionId,
      title,
      venueName: venue.venueName,
      timeZone: venue.timeZone,
      paper: venue.paper,
      endedAt: (endedAt ?? createdAt).toISOString(),
      voidReason,
      printedAt: printedAt?.toISOString() ?? null,
      replayUrl: venue.linkBase + replayPath,
      replayWarning: replayWarningOf(venue, new URL(this.venue.urls().url).port),
      careers: await this.news.of(missionId),
      passes: await this.passesOf(missionId),
      ...scoreSheets(mission, tally, { rows, isVoid: voidReason !== null, seed: missionId }),
    };
  }

  /** Of two who ask at once, one is refused, and so only one of them prints. */
  markPrinted(missionId: number, seen: Printing): Promise<Printing> {
    return this.turns.change(async () => {
      await this.findAsSeen(missionId, seen);
      await this.withdrawJobs(missionId);
      const printedAt = new Date();
      await this.database.mission.update({ where: { id: missionId }, data: { printedAt } });
      return { printedAt: printedAt.toISOString() };
    });
  }

  /** @throws 409 if its sheets have been printed since the caller last looked. */
  async findAsSeen(missionId: number, seen: Printing): Promise<Finished> {
    const mission = await this.findFinished(missionId);
    const { printedAt: last } = mission;
    if (!last || last.getTime() === Date.parse(seen.printedAt ?? '')) return mission;
    throw new ConflictException(
      `The score sheets of mission ${missionId} have just been printed. Look at the printer before you print them again.`,
    );
  }

  /** The operator has taken the printing in hand, so no station is to do it as well. */
  async withdrawJobs(missionId: number): Promise<void> {
    await this.database.printJob.updateMany({
      where: { missionId, state: { in: ['waiting', 'printing', 'failed'] } },
      data: { state: 'withdrawn' },
    });
    this.alarms.clear(alarmKeyOf(missionId));
  }

  private async passesOf(missionId: number): Promise<SheetPass[]> {
    if ((await this.door.joinUrl()) === null) return [];
    const flown = await this.database.score.findMany({
      where: { missionId },
      select: { name: true, pilotId: true },
    });
    const passes = await this.passes.of(flown.flatMap(({ pilotId }) => pilotId ?? []));
    return flown.flatMap(({ name: callsign, pilotId }) => {
      const pass = pilotId === null ? undefined : passes.get(pilotId);
      return pass ? { callsign, code: pass.code, url: pass.url } : [];
    });
  }

  private async findFinished(id: number): Promise<Finished> {
    const select = { state: true, printedAt: true, bayId: true };
    const mission = await this.database.mission.findUnique({ where: { id }, select });
    if (!mission) throw new NotFoundException(`There is no mission ${id}.`);
    if (mission.state === 'finished') return mission;
    throw new ConflictException(
      `Mission ${id} is ${mission.state}. Only a finished mission has score sheets.`,
    );
  }
}
