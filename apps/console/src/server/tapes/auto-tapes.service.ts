// Queues every human pilot's tape when a mission ends, at a venue that has asked for that.
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { MIN_FLOWN_SECONDS, SpoolsService } from '../spools/spools.service';
import { VenueService } from '../venue/venue.service';
import { TapesService } from './tapes.service';

@Injectable()
export class AutoTapesService implements OnModuleInit {
  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly venue: VenueService,
    private readonly spools: SpoolsService,
    private readonly tapes: TapesService,
  ) {}

  onModuleInit(): void {
    this.spools.followUps.push((missionId) =>
      this.queueTapesOf(missionId).catch((err: unknown) =>
        this.options.log.warn({ err, missionId }, "Could not queue a mission's tapes"),
      ),
    );
  }

  private async queueTapesOf(missionId: number): Promise<void> {
    if (!(await this.venue.settings()).autoTapes) return;
    const mission = {
      bay: { kind: 'venue' },
      durationSeconds: { gte: MIN_FLOWN_SECONDS },
    } as const;
    const pilots = await this.database.score.findMany({
      where: { missionId, bot: false, mission },
      orderBy: { position: 'asc' },
    });
    for (const { name } of pilots) await this.tapes.request(missionId, { callsign: name }, 'venue');
  }
}
