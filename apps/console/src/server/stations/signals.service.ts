// What the operator has a screen do at once: show its name, reload, or show a message.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import type { Delivery, MessageInput, Signal, Station } from '@podbay/formats';
import { Database } from '../database/database';
import type { Station as StationRow } from '../database/generated/client';
import { LOADED_STATES } from '../missions/states';
import { ScreensService } from './screens.service';
import { StationsService } from './stations.service';

@Injectable()
export class SignalsService {
  constructor(
    private readonly database: Database,
    private readonly screens: ScreensService,
    private readonly stations: StationsService,
  ) {}

  async identify(id: number): Promise<Station> {
    const station = await this.stations.find(id);
    this.send([station], { type: 'identify' }, 'show its name');
    return this.stations.toStation(station);
  }

  async reload(id: number): Promise<Station> {
    const station = await this.stations.find(id);
    this.send([station], { type: 'reload' }, 'be reloaded from here');
    return this.stations.toStation(station);
  }

  async message({ text, missionId, stationId }: MessageInput): Promise<Delivery> {
    const stations = stationId
      ? [await this.stations.find(stationId)]
      : await (missionId ? this.podsOfMission(missionId) : this.podsOfVenue());
    return this.send(stations, { type: 'message', text }, 'be sent a message');
  }

  /** It is refused only if it would reach none of them. */
  send(stations: StationRow[], signal: Signal, deed: string): Delivery {
    const delivery: Delivery = { reached: [], offline: [] };
    for (const { name, secretHash } of stations) {
      const link = this.screens.find(secretHash)?.link;
      link?.signal(signal);
      delivery[link ? 'reached' : 'offline'].push(name);
    }
    if (delivery.reached.length > 0) return delivery;
    const who = stations.length === 1 ? delivery.offline.join() : 'Every pod';
    throw new ConflictException(
      `${who} is offline, so it cannot ${deed}. Check its power and its network.`,
    );
  }

  private async podsOfMission(id: number): Promise<StationRow[]> {
    const mission = await this.database.mission.findUnique({
      where: { id },
      select: { state: true, stations: { where: { seat: { not: null } }, orderBy: { id: 'asc' } } },
    });
    if (!mission) throw new NotFoundException(`There is no mission ${id}.`);
    if (mission.stations.length > 0) return mission.stations;
    throw new ConflictException(
      LOADED_STATES.includes(mission.state)
        ? `Mission ${id} has no pilot in a pod to read a message.`
        : `Mission ${id} is not loaded, so no pod would show a message.`,
    );
  }

  private async podsOfVenue(): Promise<StationRow[]> {
    const pods = await this.database.station.findMany({
      where: {
        bay: { kind: 'venue' },
        outOfService: null,
        OR: [{ eggRole: 'pod' }, { eggRole: null, defaultRole: 'pod' }],
      },
      orderBy: { id: 'asc' },
    });
    if (pods.length === 0) throw new ConflictException('No pod is in service to show a message.');
    return pods;
  }
}
