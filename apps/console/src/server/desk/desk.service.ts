// Gathers all that an operator's screen shows.
import { Injectable } from '@nestjs/common';
import { MAX_PAGE_SIZE, type Desk, type MissionView } from '@podbay/formats';
import { MissionViewsService } from '../missions/mission-views.service';
import { LOADED_STATES } from '../missions/states';
import { BaysService } from '../stations/bays.service';
import { ScreensService } from '../stations/screens.service';
import { StationsService } from '../stations/stations.service';

@Injectable()
export class DeskService {
  constructor(
    private readonly bays: BaysService,
    private readonly stations: StationsService,
    private readonly screens: ScreensService,
    private readonly views: MissionViewsService,
  ) {}

  async read(): Promise<Desk> {
    const loaded = await this.views.find({
      where: { state: { in: LOADED_STATES } },
      orderBy: { id: 'asc' },
    });
    const scheduled = await this.views.find({ where: { state: 'scheduled' }, take: MAX_PAGE_SIZE });
    const [latest] = await this.views.find({
      where: { state: 'finished' },
      orderBy: { endedAt: 'desc' },
      take: 1,
    });
    return {
      bays: await this.bays.list(),
      stations: await this.stations.list(),
      pairings: this.screens.pairings(),
      missions: [...loaded, ...scheduled.sort((a, b) => dueMs(a) - dueMs(b) || a.id - b.id)],
      latest: latest ?? null,
    };
  }
}

/** A mission with no set time was due as soon as it was scheduled. */
function dueMs({ startsAt, createdAt }: MissionView): number {
  return Date.parse(startsAt ?? createdAt);
}
