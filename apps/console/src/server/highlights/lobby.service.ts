// What is flying, what has flown and what is about to, for a lobby screen. Never a trial or a drill.
import { Injectable } from '@nestjs/common';
import type { FlyingBay, Lobby, NextFlight, QueuedFlight } from '@podbay/formats';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { LOADED_STATES } from '../missions/states';
import { VenueService } from '../venue/venue.service';
import { NextFlights } from './next-flights.service';
import { ReelsService } from './reels.service';

const NEXT_FLIGHTS = 3;

@Injectable()
export class LobbyService {
  constructor(
    private readonly database: Database,
    private readonly venue: VenueService,
    private readonly loaded: LoadedMissions,
    private readonly next: NextFlights,
    private readonly reels: ReelsService,
  ) {}

  async read(stationId: number): Promise<Lobby> {
    const { timeZone } = await this.venue.settings();
    return {
      flying: await this.flyingWithout(stationId),
      reels: await this.reels.onOffer(timeZone),
      next: (await this.next.list(NEXT_FLIGHTS, timeZone)).items.map(withoutPods),
      timeZone,
    };
  }

  private async flyingWithout(stationId: number): Promise<FlyingBay[]> {
    const missions = await this.database.mission.findMany({
      select: { id: true, bay: { select: { name: true } }, stations: { select: { id: true } } },
      where: { state: { in: LOADED_STATES }, bay: { kind: 'venue' } },
    });
    return missions
      .filter(({ stations }) => !stations.some(({ id }) => id === stationId))
      .flatMap(({ id, bay }) => {
        const room = this.loaded.get(id)?.room;
        if (!bay || (room?.phase !== 'countdown' && room?.phase !== 'running')) return [];
        return { missionId: id, bayName: bay.name, seconds: room.clock()?.remainingSeconds ?? 0 };
      })
      .sort((a, b) => b.seconds - a.seconds)
      .map(({ missionId, bayName }) => ({ missionId, bayName }));
  }
}

function withoutPods(flight: QueuedFlight): NextFlight {
  const { missionId, bayName, title, pilots, startsAt, when } = flight;
  const callsigns = pilots.map(({ callsign }) => callsign);
  return { missionId, bayName, title, callsigns, startsAt, when };
}
