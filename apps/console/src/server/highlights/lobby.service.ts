// What is flying, what has flown and what is about to, for a lobby screen. Never a trial or a drill.
import { Injectable } from '@nestjs/common';
import type { FlyingBay, Lobby, NextFlight } from '@podbay/formats';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { LoadedMissions } from '../missions/loaded-missions';
import { outlineOf } from '../missions/outline';
import { QueueService } from '../missions/queue.service';
import { OPEN_STATES } from '../missions/states';
import { VenueService } from '../venue/venue.service';
import { ReelsService } from './reels.service';
import { whenOf } from './when';

const NEXT_FLIGHTS = 3;
/** A booking that is further off than this is no news to anyone in the lobby. */
const HORIZON_MS = 8 * 60 * 60_000;

const select = {
  id: true,
  title: true,
  outline: true,
  launchedAt: true,
  bay: { select: { name: true } },
  stations: { select: { id: true } },
} as const;
type OpenMission = Prisma.MissionGetPayload<{ select: typeof select }>;

@Injectable()
export class LobbyService {
  constructor(
    private readonly database: Database,
    private readonly venue: VenueService,
    private readonly loaded: LoadedMissions,
    private readonly queue: QueueService,
    private readonly reels: ReelsService,
  ) {}

  async read(stationId: number): Promise<Lobby> {
    const { timeZone } = await this.venue.settings();
    const open = await this.database.mission.findMany({
      select,
      where: { state: { in: OPEN_STATES }, bay: { kind: 'venue' } },
    });
    return {
      flying: this.flying(
        open.filter(({ stations }) => !stations.some(({ id }) => id === stationId)),
      ),
      reels: await this.reels.onOffer(timeZone),
      next: await this.next(open, timeZone),
      timeZone,
    };
  }

  private flying(missions: OpenMission[]): FlyingBay[] {
    return missions
      .flatMap(({ id, bay }) => {
        const room = this.loaded.get(id)?.room;
        if (!bay || (room?.phase !== 'countdown' && room?.phase !== 'running')) return [];
        return { missionId: id, bayName: bay.name, seconds: room.clock()?.remainingSeconds ?? 0 };
      })
      .sort((a, b) => b.seconds - a.seconds)
      .map(({ missionId, bayName }) => ({ missionId, bayName }));
  }

  private async next(missions: OpenMission[], timeZone: string): Promise<NextFlight[]> {
    const nowMs = Date.now();
    const flights = (await this.queue.slots()).flatMap((slot): NextFlight | [] => {
      const mission = missions.find(({ id }) => id === slot.flight.id);
      if (!mission?.bay || mission.launchedAt || slot.startMs > nowMs + HORIZON_MS) return [];
      const pilots = outlineOf(mission).hosts.filter(({ seat }) => seat !== null);
      const humans = pilots.filter(({ bot }) => bot === null);
      return {
        missionId: mission.id,
        bayName: mission.bay.name,
        title: mission.title,
        callsigns: (humans.length > 0 ? humans : pilots).flatMap(({ callsign }) => callsign ?? []),
        startsAt: slot.flight.stuck ? null : new Date(slot.startMs).toISOString(),
        when: whenOf(slot, nowMs, timeZone),
      };
    });
    return flights.slice(0, NEXT_FLIGHTS);
  }
}
