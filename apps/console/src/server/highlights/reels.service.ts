// The best of each of the day's missions. Spools are read for it only while nothing is in flight.
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { dayAt, readSpool, spanOfDay, type Highlight, type ReelListing } from '@podbay/formats';
import { bestOf, Playback, Scout } from '@podbay/sim';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { SpoolsService } from '../spools/spools.service';
import { airedUntil } from './embargo';

const HIGHLIGHTS_PER_REEL = 4;
/** The newest are for those who have just flown, and the best of the rest for everyone else. */
const REELS = { newest: 4, best: 4 };
/** Before the day has highlights of its own, they are from this many of the last missions. */
const EARLIER_MISSIONS = 8;

const SHOWABLE = {
  state: 'finished',
  voidReason: null,
  bay: { kind: 'venue' },
  spool: { isNot: null },
} as const;
const NEWEST_FIRST = { select: { id: true, endedAt: true }, orderBy: { endedAt: 'desc' } } as const;

interface Flown {
  id: number;
  endedAt: Date | null;
}

@Injectable()
export class ReelsService implements OnModuleDestroy {
  /** By mission. */
  private readonly found = new Map<number, Highlight[]>();
  private search: Promise<void> | null = null;
  private isStopping = false;

  constructor(
    private readonly database: Database,
    private readonly options: ConsoleOptions,
    private readonly loaded: LoadedMissions,
    private readonly spools: SpoolsService,
  ) {}

  /** It answers with what has been found so far, and sets about finding the rest. */
  async onOffer(timeZone: string): Promise<ReelListing[]> {
    const { from } = spanOfDay(dayAt(new Date(), timeZone), timeZone);
    const today = await this.database.mission.findMany({
      ...NEWEST_FIRST,
      where: { ...SHOWABLE, endedAt: { gte: from } },
    });
    const reels = this.reelsOf(today, true);
    const earlier =
      reels.length > 0
        ? []
        : await this.database.mission.findMany({
            ...NEWEST_FIRST,
            where: { ...SHOWABLE, endedAt: { lt: from } },
            take: EARLIER_MISSIONS,
          });
    this.search ??= this.searchAll([...today, ...earlier]).finally(() => (this.search = null));
    return pickOf([...reels, ...this.reelsOf(earlier, false)]);
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    await this.search;
  }

  private reelsOf(missions: Flown[], isToday: boolean): ReelListing[] {
    return missions.flatMap(({ id, endedAt }) => {
      const highlights = this.found.get(id);
      if (!highlights?.length || !endedAt || endedAt > airedUntil()) return [];
      return { missionId: id, endedAt: endedAt.toISOString(), isToday, highlights };
    });
  }

  private async searchAll(missions: Flown[]): Promise<void> {
    const ids = new Set(missions.map(({ id }) => id));
    for (const id of this.found.keys()) if (!ids.has(id)) this.found.delete(id);
    for (const id of ids) {
      if (this.found.has(id)) continue;
      const highlights = await this.searchSpool(id).catch((err: unknown) => {
        this.options.log.error({ err }, `Could not find the highlights of mission ${id}`);
        return [];
      });
      if (!highlights) return;
      this.found.set(id, highlights);
    }
  }

  /** A block at a time. Null if it has had to give way, in which case it starts again later. */
  private async searchSpool(missionId: number): Promise<Highlight[] | null> {
    if (!(await this.mayGoOn())) return null;
    const spool = readSpool(await this.spools.bytesOf(missionId), `mission-${missionId}.spl`);
    if (!(await this.mayGoOn())) return null;
    const playback = new Playback(spool);
    const scout = new Scout(playback.mission);
    for (const block of spool.blocks.keys()) {
      if (!(await this.mayGoOn())) return null;
      for (const frame of playback.read(block)) scout.take(frame);
    }
    const action = scout.highlights(playback.endTick).filter(({ kind }) => kind !== 'survival');
    return bestOf(action, HIGHLIGHTS_PER_REEL);
  }

  private async mayGoOn(): Promise<boolean> {
    await nextTurn();
    return !this.isStopping && this.loaded.areAtRest();
  }
}

/** They are given newest first, and stay so. */
function pickOf(reels: ReelListing[]): ReelListing[] {
  const weightOf = ({ highlights }: ReelListing): number =>
    highlights.reduce((sum, { weight }) => sum + weight, 0);
  const best = reels
    .slice(REELS.newest)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, REELS.best);
  return reels.filter((reel, index) => index < REELS.newest || best.includes(reel));
}
