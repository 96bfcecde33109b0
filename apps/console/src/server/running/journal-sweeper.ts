// Deletes an ended mission's journal, last of all. A start that still finds it therefore knows that
// the last run may not have done all that follows from the end, and does it.
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { ConsoleOptions } from '../core/options';
import { Commits } from '../database/commits';
import { Database } from '../database/database';
import { SpoolsService } from '../spools/spools.service';
import { JournalFile } from './journal-file';

@Injectable()
export class JournalSweeper implements OnApplicationShutdown {
  private sweeping = Promise.resolve();

  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly commits: Commits,
    private readonly spools: SpoolsService,
  ) {}

  /** It works in the background, and takes turns there. */
  sweep(): void {
    this.sweeping = this.sweeping
      .then(() => this.deleteEnded())
      .catch((err: unknown) => this.options.log.warn({ err }, 'Could not delete a journal'));
  }

  onApplicationShutdown(): Promise<void> {
    return this.sweeping;
  }

  private async deleteEnded(): Promise<void> {
    const ended = await this.database.mission.findMany({
      where: { id: { in: JournalFile.list(this.options) }, state: { in: ['finished', 'aborted'] } },
      select: { id: true },
    });
    for (const { id } of ended) {
      for (const followUp of this.spools.followUps) await followUp(id);
      // Until then a power cut could undo the end, and the journal would be needed again.
      if (await this.commits.secure()) new JournalFile(id, this.options).delete();
    }
  }
}
