// Shows missions: what is stored, joined with their stations and, while loaded, their rooms.
import { Injectable, NotFoundException } from '@nestjs/common';
import type { List, MissionHost, MissionQuery, MissionView } from '@podbay/formats';
import { launchBlockers, launchWarnings, scoresOf } from '@podbay/sim';
import { Database } from '../database/database';
import type { Prisma, Station } from '../database/generated/client';
import { OFFLINE } from '../stations/host-link';
import { ScreensService } from '../stations/screens.service';
import { LoadedMissions } from './loaded-missions';
import { MISSION_ROW, type MissionRow } from './mission-row';
import { outlineOf, stationOf } from './outline';

type Troubles = Pick<MissionView, 'blockers' | 'warnings'>;
type Search = Pick<Prisma.MissionFindManyArgs, 'where' | 'orderBy' | 'take' | 'skip'>;

@Injectable()
export class MissionViewsService {
  constructor(
    private readonly database: Database,
    private readonly screens: ScreensService,
    private readonly loaded: LoadedMissions,
  ) {}

  async read(id: number): Promise<MissionView> {
    const [view] = await this.find({ where: { id } });
    if (!view) throw new NotFoundException(`There is no mission ${id}.`);
    return view;
  }

  async list({ state, limit, offset }: MissionQuery): Promise<List<MissionView>> {
    const where = state ? { state: { in: state } } : {};
    const items = await this.find({ where, orderBy: { id: 'desc' }, take: limit, skip: offset });
    return { items, total: await this.database.mission.count({ where }) };
  }

  async find({ where, orderBy, take, skip }: Search): Promise<MissionView[]> {
    const rows = await this.database.mission.findMany({
      where,
      orderBy,
      take,
      skip,
      ...MISSION_ROW,
    });
    const stations = rows.length > 0 ? await this.database.station.findMany() : [];
    return rows.map((row) => this.toView(row, stations));
  }

  private toView(row: MissionRow, stations: Station[]): MissionView {
    const { id, state, bayId, rated, durationSeconds } = row;
    const { map, scenario, time, weather, length, warnings: eggWarnings } = outlineOf(row);
    const room = state === 'running' || state === 'paused' ? this.loaded.get(id)?.room : undefined;
    const hosts = this.hostsOf(row, stations);
    const { blockers, warnings } = this.troublesOf(row, hosts, stations);
    return {
      id,
      state,
      bayId,
      map,
      scenario,
      time,
      weather,
      length,
      rated,
      createdAt: row.createdAt.toISOString(),
      startsAt: row.startsAt?.toISOString() ?? null,
      launchedAt: row.launchedAt?.toISOString() ?? null,
      endedAt: row.endedAt?.toISOString() ?? null,
      durationSeconds,
      hosts,
      scores: room ? scoresOf(room.world) : row.scores,
      clock: room?.clock() ?? null,
      blockers,
      warnings: [...warnings, ...eggWarnings],
    };
  }

  private hostsOf(row: MissionRow, stations: Station[]): MissionHost[] {
    const loaded = this.loaded.get(row.id);
    // A station that got an address after the load is no part of the mission.
    const candidates = loaded ? stations.filter(({ missionId }) => missionId === row.id) : stations;
    return outlineOf(row).hosts.map((host) => {
      const { address, role, callsign, bot, vehicle, color } = host;
      const station = stationOf(host, candidates);
      const health = bot
        ? loaded?.bots?.link?.health(row.id)
        : station && this.screens.health(station.secretHash, row.id);
      return {
        address,
        role,
        callsign,
        bot,
        vehicle,
        color,
        station: station ? { id: station.id, name: station.name } : null,
        health: loaded && role !== 'console' ? (health ?? OFFLINE) : null,
      };
    });
  }

  private troublesOf(row: MissionRow, hosts: MissionHost[], stations: Station[]): Troubles {
    switch (row.state) {
      case 'scheduled':
        return this.loadTroubles(row, stations);
      case 'loading':
      case 'ready':
      case 'paused':
        return { blockers: launchBlockers(hosts), warnings: launchWarnings(hosts) };
      case 'running':
        return { blockers: [], warnings: [...launchBlockers(hosts), ...launchWarnings(hosts)] };
      default:
        return { blockers: [], warnings: [] };
    }
  }

  private loadTroubles(row: MissionRow, stations: Station[]): Troubles {
    const occupant = this.loaded.all().find(({ bayId }) => bayId === row.bayId);
    const blockers = occupant ? [`Mission ${occupant.id} is still loaded in this bay.`] : [];
    const warnings: string[] = [];
    for (const host of outlineOf(row).hosts.filter(({ bot, role }) => !bot && role !== 'console')) {
      const station = stationOf(host, stations);
      const holder = station && this.loaded.get(station.missionId);
      if (!station) {
        const unknown = `No station has the address ${host.address}`;
        if (host.role === 'pod') blockers.push(`${unknown}. Choose a station or a bot for it.`);
        else warnings.push(`${unknown}.`);
      } else if (holder && holder !== occupant) {
        blockers.push(`${station.name} is still in mission ${holder.id}.`);
      } else if (!this.screens.health(station.secretHash).online) {
        warnings.push(`${station.name} is offline.`);
      }
    }
    return { blockers, warnings };
  }
}
