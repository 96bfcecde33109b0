// Queues a mission's sheets as it ends, and watches each job until it is over. It works from what is
// stored, so a restart forgets none.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { SpoolsService } from '../spools/spools.service';
import { StationsService } from '../stations/stations.service';
import { PrintJobsService } from './jobs.service';
import { alarmKeyOf, setbackOf, troubleOf } from './troubles';

const LOOK_INTERVAL_MS = 5000;

@Injectable()
export class PrintWatchService implements OnModuleInit, OnModuleDestroy {
  private timer: NodeJS.Timeout | undefined;
  private hasOpenJobs = true;
  /** What the operator has been told of each open job, so that a dismissed alarm stays down. */
  private told = new Map<number, string>();

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly alarms: Alarms,
    private readonly stations: StationsService,
    private readonly spools: SpoolsService,
    private readonly jobs: PrintJobsService,
  ) {}

  onModuleInit(): void {
    this.spools.followUps.push((missionId) => this.queue(missionId));
    const look = this.turns.chore('watch the print jobs', () => this.look());
    this.changes.state.subscribe(look);
    this.timer = setInterval(() => this.hasOpenJobs && look(), LOOK_INTERVAL_MS);
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  private async queue(missionId: number): Promise<void> {
    try {
      await this.jobs.queueIfDue(missionId);
    } catch (err) {
      this.options.log.warn({ err, missionId }, "Could not queue a mission's score sheets");
      const setback = { cause: 'The console could not queue them', isFinal: true };
      this.alarms.raise(alarmKeyOf(missionId), troubleOf(missionId, setback));
    }
  }

  private async look(): Promise<void> {
    const open = await this.database.printJob.findMany({
      where: { state: { in: ['waiting', 'printing'] } },
    });
    this.hasOpenJobs = open.length > 0;
    const stations = this.hasOpenJobs ? await this.stations.list() : [];
    const told = new Map<number, string>();
    for (const job of open) {
      const station = stations.find(({ id }) => id === job.stationId);
      const setback = setbackOf(job, station, Date.now());
      if (!setback) continue;
      told.set(job.id, setback.cause);
      if (setback.isFinal) {
        await this.jobs.fail(job, setback.cause);
        this.changes.state.next();
      } else if (this.told.get(job.id) !== setback.cause) {
        this.alarms.raise(alarmKeyOf(job.missionId), troubleOf(job.missionId, setback));
      }
    }
    this.told = told;
  }
}
