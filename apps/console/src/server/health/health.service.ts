// Gathers how the console is doing. It asks the database nothing, so it answers when that cannot.
import { Injectable } from '@nestjs/common';
import type { Health, HealthReport } from '@podbay/formats';
import { readVersion } from '../../shipped';
import { listBackups } from '../backups/shelf';
import { Alarms } from '../core/alarms';
import { databaseBytes } from '../core/file-size';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { RelaysService } from '../spectators/relays.service';
import { DiskWatch } from './disk-watch';

@Injectable()
export class HealthService {
  private readonly version = readVersion();

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly alarms: Alarms,
    private readonly disk: DiskWatch,
    private readonly relays: RelaysService,
  ) {}

  summary(): Health {
    return { status: this.alarms.list()[0]?.level ?? 'ok', version: this.version };
  }

  async report(): Promise<HealthReport> {
    const { file, fault } = this.database.guard;
    const sizeBytes = await databaseBytes(file);
    const [backup] = await listBackups(this.options.dataDir);
    return {
      ...this.summary(),
      alarms: this.alarms.list(),
      disk: this.disk.space,
      database: { state: fault.value ?? 'ok', sizeBytes },
      newestBackup: backup ? { name: backup.name, writtenAt: backup.writtenAt } : null,
      relays: this.relays.state,
      uptimeSeconds: Math.floor(process.uptime()),
      memoryBytes: process.memoryUsage.rss(),
    };
  }
}
