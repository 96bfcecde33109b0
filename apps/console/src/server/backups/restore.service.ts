// A restore on a running console: staged while it serves, and swapped in by a restart.
import { ConflictException, Injectable } from '@nestjs/common';
import type { Restored } from '@podbay/formats';
import { finished, type Writable } from 'node:stream';
import { Subject } from 'rxjs';
import type { Caller } from '../access/callers.service';
import { nameInLog } from '../audit/logged';
import { Alarms } from '../core/alarms';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { BackupJobs } from './jobs.service';
import { stageRestore, type RestoreRequest, type StagedRestore } from './stage-restore';
import { discard } from './workspace';

@Injectable()
export class RestoreService {
  /** Whoever started the console must now close it, swap this workspace in, and open it again. */
  readonly staged = new Subject<string>();
  private isRestarting = false;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly alarms: Alarms,
    private readonly loaded: LoadedMissions,
    private readonly jobs: BackupJobs,
  ) {}

  /** The restart waits until the caller has been sent this answer. */
  restore(
    backup: Pick<RestoreRequest, 'file' | 'open'>,
    caller: Caller,
    answer: Writable,
  ): Promise<Restored> {
    return this.jobs.run('A restore', async (signal) => {
      this.assertIdle();
      const request = { ...backup, who: nameInLog(caller), signal };
      const staged = await stageRestore(this.options.dataDir, request);
      try {
        this.assertIdle();
        assertWayBackIn(staged, caller);
      } catch (error) {
        await discard(staged.workspace);
        throw error;
      }
      this.isRestarting = true;
      finished(answer, () => this.staged.next(staged.workspace));
      return staged.restored;
    });
  }

  /** Tells the desk, once the console is open again, how the swap went. */
  announce(outcome: string | undefined | Error): void {
    const hasFailed = outcome instanceof Error;
    const message = hasFailed
      ? `The restore failed as it was being put in place: ${outcome.message}`
      : `A backup has been restored. What it replaced is kept in ${outcome}.`;
    const level = hasFailed ? 'alarm' : 'warning';
    this.alarms.raise('restore', { level, message, dismissible: true });
  }

  private assertIdle(): void {
    if (this.isRestarting) throw new ConflictException('A restore is under way.');
    // One that has ended is only waiting to be stored, perhaps for this very restore.
    // On a corrupt database, one that has not been launched can be neither flown nor aborted.
    const isCorrupt = this.database.guard.fault.value === 'corrupt';
    const idlePhases = isCorrupt ? ['finished', 'waiting'] : ['finished'];
    const mission = this.loaded.all().find(({ room }) => !idlePhases.includes(room.phase));
    if (mission) {
      throw new ConflictException(
        `Mission ${mission.id} is loaded. Let it finish, or abort it, and then restore.`,
      );
    }
  }
}

/** With no admin, the only way in is a link that is printed on the console's own machine. */
function assertWayBackIn({ hasAdmin }: StagedRestore, caller: Caller): void {
  if (hasAdmin || caller.kind !== 'user') return;
  throw new ConflictException(
    'That backup has no admin, so nobody could sign in afterwards. Use "podbay restore" for it.',
  );
}
