// Takes each night's backup. It asks whether the last one that fell due is on the shelf, so a PC
// that was off at that hour catches up, and a clock that jumps needs no case of its own.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { NightlyPlan } from '@podbay/formats';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { filter, interval, merge, throttle, type Subscription } from 'rxjs';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { VenueService } from '../venue/venue.service';
import { BackupJobs } from './jobs.service';
import { PLAN_FILE } from './manifest';
import { nightsAround, rotatedOut } from './nights';
import { backupsIn, pathFor, readPlan } from './shelf';
import { writeBackup } from './write-backup';

const ALARM = 'nightly-backup';
const LOOK_INTERVAL_MS = 60_000;
const RETRY_MS = 30 * 60_000;
/** A mission left paused, or a bay that never rests, must not put backups off unnoticed. */
const MAX_WAIT_MS = 6 * 60 * 60_000;

@Injectable()
export class NightlyService implements OnModuleInit, OnModuleDestroy {
  /** Why the last try failed, until one succeeds. */
  fault: string | null = null;
  private looks: Subscription | undefined;
  /** Set while any change may be the chance to look: at the start, and when a mission is in the way. */
  private waitingSinceMs: number | undefined = performance.now();
  private retryAtMs = 0;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly alarms: Alarms,
    private readonly loaded: LoadedMissions,
    private readonly venue: VenueService,
    private readonly jobs: BackupJobs,
  ) {}

  onModuleInit(): void {
    if (this.options.demo) return;
    const chances = this.changes.state.pipe(
      filter(() => this.waitingSinceMs !== undefined && !this.isInFlight()),
    );
    this.looks = merge(chances, interval(LOOK_INTERVAL_MS))
      .pipe(
        filter(() => performance.now() >= this.retryAtMs),
        // One look at a time, and one more for whatever changed meanwhile.
        throttle(() => this.look().catch((error: unknown) => this.fail(error)), { trailing: true }),
      )
      .subscribe();
  }

  onModuleDestroy(): void {
    this.looks?.unsubscribe();
  }

  /** For a plan that has changed, and may have mended what failed. */
  lookAgain(): void {
    this.retryAtMs = 0;
    this.waitingSinceMs ??= performance.now();
    this.changes.state.next();
  }

  private async look(): Promise<void> {
    const plan = await readPlan(this.options.dataDir);
    if (!plan) throw new Error(`its settings (${PLAN_FILE}) are damaged, so save them again`);
    const file = plan.isOn ? await this.dueFile(plan) : undefined;
    if (file !== undefined && !(await this.take(file, plan))) return this.wait();
    this.waitingSinceMs = undefined;
    this.fault = null;
    this.alarms.clear(ALARM);
  }

  private async dueFile(plan: NightlyPlan): Promise<string | undefined> {
    const { last } = nightsAround(new Date(), plan.time, (await this.venue.settings()).timeZone);
    // A console that was set up since then had nothing to back up.
    const where = { at: { lt: last.dueAt } };
    if (!(await this.database.logEntry.findFirst({ where, select: { id: true } }))) return;
    const file = await pathFor(this.options.dataDir, 'nightly', last.day, plan);
    return existsSync(file) ? undefined : file;
  }

  /** A launch calls it off, since a mission's journal needs the disk more. Says whether it is done. */
  private async take(file: string, { keepCount }: NightlyPlan): Promise<boolean> {
    if (this.isInFlight() || this.jobs.isBusy) return false;
    const launch = new AbortController();
    const watch = this.changes.state.subscribe(() => this.isInFlight() && launch.abort());
    try {
      await this.jobs.run('The nightly backup', (closing) =>
        writeBackup(this.options.dataDir, file, {
          signal: AbortSignal.any([closing, launch.signal]),
        }),
      );
    } catch (error) {
      if ((error as Error).name === 'AbortError') return false;
      throw error;
    } finally {
      watch.unsubscribe();
    }
    const old = rotatedOut(await backupsIn(dirname(file)), basename(file), keepCount);
    for (const { path } of old) await rm(path, { force: true });
    this.options.log.info(
      { event: 'backup.taken', file, rotatedOut: old.length },
      'Took the nightly backup',
    );
    this.changes.records.next();
    return true;
  }

  private isInFlight(): boolean {
    return this.loaded.all().some(({ room }) => room.phase !== 'waiting');
  }

  private wait(): void {
    this.waitingSinceMs ??= performance.now();
    if (performance.now() - this.waitingSinceMs < MAX_WAIT_MS) return;
    const message =
      'The nightly backup has waited for hours, because a mission is always in flight or paused. An admin can take one under Owner, Backups.';
    this.alarms.raise(ALARM, { level: 'warning', message });
  }

  private fail(error: unknown): void {
    if (this.looks?.closed) return;
    this.fault = (error as Error).message;
    this.waitingSinceMs = undefined;
    this.retryAtMs = performance.now() + RETRY_MS;
    const message = `The nightly backup failed: ${this.fault}. It is tried again every half hour. An admin can check it under Owner, Backups.`;
    this.alarms.raise(ALARM, { level: 'alarm', message });
    this.changes.records.next();
  }
}
