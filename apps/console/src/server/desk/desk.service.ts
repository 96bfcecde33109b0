// Gathers all that an operator's screen shows.
import { Injectable } from '@nestjs/common';
import {
  MAX_PAGE_SIZE,
  type Bay,
  type Desk,
  type DeskReadings,
  type MissionView,
  type WaitingSignUp,
} from '@podbay/formats';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { MissionViewsService } from '../missions/mission-views.service';
import { LOADED_STATES } from '../missions/states';
import { WaitingList } from '../sign-ups/waiting-list.service';
import { BaysService } from '../stations/bays.service';
import { ScreensService } from '../stations/screens.service';
import { StationsService } from '../stations/stations.service';
import { isStorageFault } from '../storage/faults';

/** A bay that has sat out this many missions for each of the venue's bays has no group to see off. */
const RECENT_MISSIONS_PER_BAY = 5;

@Injectable()
export class DeskService {
  /** What is stored is read again only after a change, since readings go out several times a second. */
  private takeReadings: (() => Promise<DeskReadings>) | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly changes: Changes,
    private readonly bays: BaysService,
    private readonly stations: StationsService,
    private readonly screens: ScreensService,
    private readonly views: MissionViewsService,
    private readonly waiting: WaitingList,
  ) {
    changes.state.subscribe(() => (this.takeReadings = undefined));
  }

  async read(): Promise<Desk> {
    this.takeReadings = undefined;
    const bays = await this.bays.list();
    const { stations, loaded } = await this.readings();
    return {
      bays,
      stations,
      pairings: this.screens.pairings(),
      missions: [...loaded, ...(await this.queue())],
      results: await this.results(bays.filter(({ kind }) => kind === 'venue')),
      signUps: await this.signUps(),
    };
  }

  async readings(): Promise<DeskReadings> {
    return (this.takeReadings ??= await this.follow())();
  }

  private async follow(): Promise<() => Promise<DeskReadings>> {
    const where = { state: { in: LOADED_STATES } };
    const stations = await this.stations.follow();
    const loaded = await this.views.follow({ where, orderBy: { id: 'asc' } });
    return async () => ({ stations: stations(), loaded: await loaded() });
  }

  /** Missions are flown without them, so the desk is drawn without them too. */
  private async signUps(): Promise<WaitingSignUp[] | null> {
    try {
      return await this.waiting.read();
    } catch (err) {
      if (isStorageFault(err)) return null;
      this.options.log.error({ err }, 'Could not read who waits to be confirmed');
      this.changes.failures.next();
      return null;
    }
  }

  private async queue(): Promise<MissionView[]> {
    const queued = await this.views.find({
      where: { state: 'scheduled' },
      orderBy: [{ queueOrder: 'asc' }, { id: 'asc' }],
      take: MAX_PAGE_SIZE,
    });
    return queued.sort((a, b) => dueMs(a) - dueMs(b));
  }

  private async results(bays: Bay[]): Promise<MissionView[]> {
    const recent = await this.views.find({
      where: { state: 'finished', bayId: { in: bays.map(({ id }) => id) } },
      orderBy: { endedAt: 'desc' },
      take: RECENT_MISSIONS_PER_BAY * bays.length,
    });
    const lasts = bays.map(({ id }) => recent.find(({ bayIds }) => bayIds.includes(id)));
    return recent.filter((mission) => lasts.includes(mission));
  }
}

function dueMs({ estimatedStartAt, startsAt, createdAt }: MissionView): number {
  return Date.parse(estimatedStartAt ?? startsAt ?? createdAt);
}
