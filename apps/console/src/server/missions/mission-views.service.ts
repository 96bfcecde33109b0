// Shows missions: what is stored, joined with their stations and, while loaded, their rooms.
import { Injectable, NotFoundException } from '@nestjs/common';
import type { Bay, List, MissionQuery, MissionView, StationHealth } from '@podbay/formats';
import { scoresOf } from '@podbay/sim';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { OFFLINE } from '../stations/host-link';
import { ScreensService } from '../stations/screens.service';
import type { Slot } from '../timeline/plan';
import { castOf, claimOf, type Part } from './cast';
import { LoadedMissions } from './loaded-missions';
import { MISSION_ROW, type MissionRow } from './mission-row';
import { outlineOf } from './outline';
import { QueueService } from './queue.service';
import { LOADED_STATES, OPEN_STATES } from './states';
import { review, type Surroundings } from './troubles';

type Search = Pick<Prisma.MissionFindManyArgs, 'where' | 'orderBy' | 'take' | 'skip'>;

@Injectable()
export class MissionViewsService {
  constructor(
    private readonly database: Database,
    private readonly screens: ScreensService,
    private readonly loaded: LoadedMissions,
    private readonly queue: QueueService,
  ) {}

  async read(id: number): Promise<MissionView> {
    const [view] = await this.find({ where: { id } });
    if (!view) throw new NotFoundException(`There is no mission ${id}.`);
    return view;
  }

  async list({ state, limit, offset }: MissionQuery): Promise<List<MissionView>> {
    const where = state ? { state: { in: state } } : {};
    const orderBy = { id: 'desc' } as const;
    // The ids first, or every row up to the page would be sorted whole.
    const page = await this.database.mission.findMany({
      select: { id: true },
      where,
      orderBy,
      take: limit,
      skip: offset,
    });
    const items = await this.find({ where: { id: { in: page.map(({ id }) => id) } }, orderBy });
    return { items, total: await this.database.mission.count({ where }) };
  }

  async find(search: Search): Promise<MissionView[]> {
    return (await this.follow(search))();
  }

  /** Reads what is stored once. Each call of the answer joins it with the rooms and links of now. */
  async follow({ where, orderBy, take, skip }: Search): Promise<() => Promise<MissionView[]>> {
    const rows = await this.database.mission.findMany({
      where,
      orderBy,
      take,
      skip,
      ...MISSION_ROW,
    });
    if (rows.length === 0) return () => Promise.resolve([]);
    const anyOpen = rows.some(({ state }) => OPEN_STATES.includes(state));
    const around = await this.surroundings(anyOpen);
    return async () => {
      const slots = anyOpen ? await this.queue.slots() : [];
      return rows.map((row) =>
        this.toView(
          this.loaded.asItStands(row),
          around,
          slots.find(({ flight }) => flight.id === row.id),
        ),
      );
    };
  }

  private async surroundings(withClaims: boolean): Promise<Surroundings & { bays: Bay[] }> {
    const { station, bay, mission } = this.database;
    const stations = await station.findMany();
    const where = { state: { in: LOADED_STATES } };
    const loaded = withClaims ? await mission.findMany({ where, ...MISSION_ROW }) : [];
    return {
      stations,
      bays: withClaims ? await bay.findMany() : [],
      claims: loaded.map((row) => claimOf(row, castOf(row, stations))),
      isOnline: ({ secretHash }) => this.screens.health(secretHash).online,
      healthOf: (part, missionId) => this.healthOf(part, missionId),
    };
  }

  private toView(
    row: MissionRow,
    around: Surroundings & { bays: Bay[] },
    slot: Slot | undefined,
  ): MissionView {
    const { id, state, title, bayId, autoLoad, partyId, rated, heldByOperator, voidReason } = row;
    const { map, scenario, time, weather, length, warnings: eggWarnings } = outlineOf(row);
    const room = state === 'running' || state === 'paused' ? this.loaded.get(id)?.room : undefined;
    // A bot has no station to lose, so only its room knows that it was removed.
    const cast = castOf(row, around.stations).map((part) => {
      const { seat } = part.host;
      return seat !== null && this.loaded.get(id)?.isRemoved(seat)
        ? { ...part, removed: true }
        : part;
    });
    const claim = claimOf(row, cast);
    const { hosts, blockers, warnings } = review(row, cast, claim, around);
    const autoLaunchAtMs = this.queue.autoLaunchAtMs(row, claim.bayIds, around.bays);
    return {
      id,
      state,
      title,
      bayId,
      bayIds: claim.bayIds,
      autoLoad,
      partyId,
      map,
      scenario,
      time,
      weather,
      length,
      rated,
      createdAt: row.createdAt.toISOString(),
      startsAt: instantOf(row.startsAt),
      estimatedStartAt: slot && !row.launchedAt && !row.endedAt ? instantOf(slot.startMs) : null,
      autoLaunchAt: instantOf(autoLaunchAtMs),
      launchedAt: instantOf(row.launchedAt),
      endedAt: instantOf(row.endedAt),
      heldByOperator,
      voidReason,
      printedAt: instantOf(row.printedAt),
      durationSeconds: row.durationSeconds,
      hosts,
      scores: room ? scoresOf(room.world) : row.scores,
      clock: room?.clock() ?? null,
      areResultsWaiting: this.loaded.get(id)?.areResultsWaiting ?? false,
      blockers,
      warnings: [...warnings, ...eggWarnings],
    };
  }

  private healthOf({ host, station }: Part, missionId: number): StationHealth | null {
    const loaded = this.loaded.get(missionId);
    if (!loaded || host.role === 'console') return null;
    const health = host.bot
      ? loaded.bots?.link?.health(missionId)
      : station && this.screens.health(station.secretHash, missionId);
    return health ?? OFFLINE;
  }
}

function instantOf(time: Date | number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
