// Removes the spools and tapes that have outlived the retention setting. The database shares its
// thread with missions, so it removes one spool a turn, and none while anything is in flight.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { merge, timer, type Subscription } from 'rxjs';
import { LogService } from '../audit/log.service';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Card } from '../database/generated/client';
import { LoadedMissions } from '../missions/loaded-missions';
import { RELEASED } from '../running/casting';
import { TapesService } from '../tapes/tapes.service';
import { RetentionService } from './retention.service';

/** Spools also grow old while nothing happens. */
const LOOK_INTERVAL_MS = 10 * 60_000;

@Injectable()
export class PrunerService implements OnModuleInit, OnModuleDestroy {
  private looks: Subscription | undefined;
  /** Since the last line in the log. */
  private prunedCount = 0;

  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly loaded: LoadedMissions,
    private readonly retention: RetentionService,
    private readonly tapes: TapesService,
    private readonly log: LogService,
  ) {}

  onModuleInit(): void {
    const look = this.turns.chore('prune the library', async () => {
      const card = this.loaded.areAtRest() ? await this.retention.oldestOverdue() : null;
      if (!card) return this.report();
      await this.prune(card);
      look();
    });
    this.looks = merge(this.changes.state, timer(0, LOOK_INTERVAL_MS)).subscribe(look);
  }

  onModuleDestroy(): void {
    this.looks?.unsubscribe();
  }

  private async prune({ id, missionId }: Card): Promise<void> {
    const { card, spool, station } = this.database;
    const pruned = { prunedAt: new Date(), assets: { deleteMany: {} } };
    if (missionId === null) {
      await card.update({
        where: { id },
        data: { ...pruned, upload: { update: { bytes: null } } },
      });
    } else {
      // Tapes go first, since nothing would come back for them once the card is marked.
      await this.tapes.prune([missionId]);
      await this.database.$transaction([
        // A station that last flew it would be sent its egg, from the spool, on its next reload.
        station.updateMany({ where: { missionId }, data: RELEASED }),
        spool.deleteMany({ where: { missionId } }),
        card.update({ where: { id }, data: pruned }),
      ]);
    }
    this.prunedCount++;
  }

  private async report(): Promise<void> {
    const count = this.prunedCount;
    if (count === 0) return;
    this.prunedCount = 0;
    const spools = count === 1 ? 'one old spool' : `${count} old spools`;
    await this.log.write('Retention', `Pruned ${spools} from the library, with any tapes`);
    this.changes.state.next();
  }
}
