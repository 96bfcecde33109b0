// SQLite is not asked to sync each commit, which would stall every room. This does it just after.
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { join } from 'node:path';
import { merge } from 'rxjs';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { Syncer } from './syncer';

@Injectable()
export class Commits implements OnModuleInit {
  /** Never the database's own file: closing that would let go of SQLite's locks on it. */
  private readonly writeAheadLog: Syncer;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly changes: Changes,
  ) {
    this.writeAheadLog = new Syncer(join(options.dataDir, 'podbay.db-wal'));
  }

  onModuleInit(): void {
    merge(this.changes.state, this.changes.records).subscribe(() => void this.secure());
  }

  /** Gives whether every commit so far would now survive a power cut. */
  async secure(): Promise<boolean> {
    try {
      await this.writeAheadLog.sync();
      return true;
    } catch (err) {
      this.options.log.error({ err }, 'Could not sync the database');
      return false;
    }
  }
}
