// Keeps the database's standby fresh, looks for faults before a mission meets them, and tells the
// operator what each one means.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { auditTime, exhaustMap, interval, type Subscription } from 'rxjs';
import { listBackups } from '../backups/shelf';
import { Alarms } from '../core/alarms';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { FAULT_WORDS, type StorageFault } from '../storage/faults';

const PROBE_INTERVAL_MS = 2000;
const REFRESH_DELAY_MS = 250;
/** The desk and the lobby board keep reading, and would undo a dismissal at once. */
const REMINDER_INTERVAL_MS = 60 * 60_000;
const [FAULT, DAMAGE] = ['database', 'database-damage'];
const MEANWHILE = 'Missions in flight go on, but nothing can be saved or launched.';

@Injectable()
export class DatabaseWatch implements OnModuleInit, OnModuleDestroy {
  private watches: Subscription[] = [];
  private remindAtMs = 0;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly alarms: Alarms,
  ) {}

  onModuleInit(): void {
    const { guard } = this.database;
    const refresh = (): Promise<void> => this.logged(guard.refreshStandby());
    this.watches = [
      guard.fault.subscribe((fault) => void this.announce(fault)),
      guard.damageMet.pipe(exhaustMap(() => this.lookIntoDamage())).subscribe(),
      guard.written.pipe(auditTime(REFRESH_DELAY_MS), exhaustMap(refresh)).subscribe(),
      interval(PROBE_INTERVAL_MS)
        .pipe(exhaustMap(() => this.logged(guard.probe())))
        .subscribe(),
    ];
  }

  onModuleDestroy(): void {
    for (const watch of this.watches) watch.unsubscribe();
  }

  private async announce(fault: StorageFault | null): Promise<void> {
    if (!fault) return this.alarms.clear(FAULT);
    const remedy = fault === 'corrupt' ? await this.wayBack() : FAULT_WORDS[fault].remedy;
    if (this.database.guard.fault.value !== fault) return;
    const message = `${FAULT_WORDS[fault].cause} ${MEANWHILE} ${remedy}`;
    this.alarms.raise(FAULT, { level: 'alarm', message });
  }

  /** Damage to old spools or the log need not close the venue, so that is only reported. */
  private async lookIntoDamage(): Promise<void> {
    const { guard } = this.database;
    await this.logged(guard.refreshStandby());
    if (guard.fault.value === 'corrupt' || performance.now() < this.remindAtMs) return;
    this.remindAtMs = performance.now() + REMINDER_INTERVAL_MS;
    const message = `Part of the database is corrupt, so some records cannot be read, and no backup can be taken. ${await this.wayBack()}`;
    this.alarms.raise(DAMAGE, { level: 'alarm', message, dismissible: true });
  }

  private async wayBack(): Promise<string> {
    const [newest] = await listBackups(this.options.dataDir);
    return newest
      ? `Between missions, have an admin restore the newest backup, ${newest.name}.`
      : 'This console has no backup to hand. Between missions, have an admin restore one from elsewhere.';
  }

  private logged(check: Promise<void>): Promise<void> {
    return check.catch((err: unknown) =>
      this.options.log.error({ err }, 'Could not check the database'),
    );
  }
}
