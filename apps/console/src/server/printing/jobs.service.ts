// A print job's life. A station claims one just before it prints, and only one claim succeeds, so
// whatever is reloaded or restarted, no sheet is printed twice unless the operator asks.
import { ConflictException, Injectable } from '@nestjs/common';
import {
  printerFor,
  stationsNear,
  type PrintJob,
  type Printing,
  type PrintOutcome,
  type Sheets,
} from '@podbay/formats';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { PrintJob as JobRow, PrintState } from '../database/generated/client';
import { SheetsService } from '../sheets/sheets.service';
import { MIN_FLOWN_SECONDS, SpoolsService } from '../spools/spools.service';
import { StationsService } from '../stations/stations.service';
import { alarmKeyOf, troubleOf } from './troubles';

@Injectable()
export class PrintJobsService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly alarms: Alarms,
    private readonly stations: StationsService,
    private readonly spools: SpoolsService,
    private readonly sheets: SheetsService,
  ) {}

  /** For a mission that has just ended, if customers flew it. Asking again adds nothing. */
  async queueIfDue(missionId: number): Promise<void> {
    const stations = await this.stations.list();
    if (!stations.some(({ isPrinter }) => isPrinter)) return;
    await this.turns.change(async () => {
      const mission = await this.database.mission.findUnique({
        select: { bayId: true },
        where: {
          id: missionId,
          state: 'finished',
          bay: { kind: 'venue' },
          durationSeconds: { gte: MIN_FLOWN_SECONDS },
          scores: { some: { bot: false } },
          printedAt: null,
          printJobs: { none: {} },
        },
      });
      if (!mission) return;
      const near = stationsNear(mission.bayId, stations, await this.database.bay.findMany());
      const marked = near.find(({ isPrinter }) => isPrinter);
      if (!marked) return;
      const printer = printerFor(mission.bayId, near);
      const data = { missionId, stationId: (printer ?? marked).id };
      const job = await this.database.printJob.create({ data });
      if (!printer) await this.fail(job, `${marked.name} is out of service`);
    });
  }

  /** At the operator's wish, in place of any job that still waits. */
  send(missionId: number, seen: Printing): Promise<PrintJob> {
    return this.turns.change(async () => {
      const { bayId } = await this.sheets.findAsSeen(missionId, seen);
      await this.spools.assertStored(missionId);
      const bays = await this.database.bay.findMany();
      const printer = printerFor(bayId, stationsNear(bayId, await this.stations.list(), bays));
      if (!printer) {
        throw new ConflictException(
          'No station in service is the printer. Mark one under Stations, or print on this computer.',
        );
      }
      if (!printer.health.online) {
        throw new ConflictException(
          `${printer.name} is offline. Check its power and its network, or print on this computer.`,
        );
      }
      await this.sheets.withdrawJobs(missionId);
      const data = { missionId, stationId: printer.id };
      const { id } = await this.database.printJob.create({ data });
      return { id, stationName: printer.name };
    });
  }

  async sheetsOf(id: number, stationId: number): Promise<Sheets> {
    const { missionId } = await this.find(id, stationId, ['waiting']);
    // The warning is for staff, and is not on the paper.
    return { ...(await this.sheets.read(missionId)), replayWarning: null };
  }

  claim(id: number, stationId: number): Promise<void> {
    return this.turns.change(async () => {
      const { missionId } = await this.find(id, stationId, ['waiting']);
      const since = new Date();
      await this.database.mission.update({
        where: { id: missionId },
        data: {
          printedAt: since,
          printJobs: { update: { where: { id }, data: { state: 'printing', since } } },
        },
      });
      this.tell(missionId, null);
    });
  }

  /** A station may fail before its claim, and may succeed after the console has given up on it. */
  settle(id: number, stationId: number, { fault }: PrintOutcome): Promise<void> {
    return this.turns.change(async () => {
      const states: PrintState[] = ['printing', fault === null ? 'failed' : 'waiting'];
      const job = await this.find(id, stationId, states);
      if (fault === null) return this.succeed(job);
      const { name } = await this.stations.find(stationId);
      await this.fail(job, `${name} says: ${fault.replace(/\.$/, '')}`);
    });
  }

  /** The desk offers the sheets afresh, unless it has printed them meanwhile. Call it in a turn. */
  async fail({ id, missionId, since }: JobRow, cause: string): Promise<void> {
    const { mission, printJob } = this.database;
    await mission.updateMany({
      where: { id: missionId, printedAt: since },
      data: { printedAt: null },
    });
    await printJob.update({ where: { id }, data: { state: 'failed' } });
    this.tell(missionId, cause);
  }

  private async succeed({ id, missionId, since }: JobRow): Promise<void> {
    const { mission, printJob } = this.database;
    await mission.updateMany({
      where: { id: missionId, printedAt: null },
      data: { printedAt: since },
    });
    await printJob.update({ where: { id }, data: { state: 'printed' } });
    this.tell(missionId, null);
  }

  /** Any page that shows whether the mission has been printed must also fetch it again. */
  private tell(missionId: number, cause: string | null): void {
    const key = alarmKeyOf(missionId);
    if (cause === null) this.alarms.clear(key);
    else this.alarms.raise(key, troubleOf(missionId, { cause, isFinal: true }));
    this.changes.records.next();
  }

  private async find(id: number, stationId: number, states: PrintState[]): Promise<JobRow> {
    const where = { id, stationId, state: { in: states } };
    const job = await this.database.printJob.findUnique({ where });
    if (job) return job;
    throw new ConflictException(`Print job ${id} is not this station's to print now.`);
  }
}
