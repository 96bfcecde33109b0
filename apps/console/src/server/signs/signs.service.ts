// Works out what each pod's sign shows. Every sign asks once a second, so the stored part is kept.
import { Injectable, NotFoundException, type OnModuleInit } from '@nestjs/common';
import type { Sign } from '@podbay/formats';
import { scoresOf } from '@podbay/sim';
import { Changes } from '../core/changes';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { LoadedMissions } from '../missions/loaded-missions';
import { outlineOf } from '../missions/outline';

/** Long enough for a pilot to climb out and look up. */
const RESULTS_SHOWN_MS = 3 * 60_000;

const select = {
  id: true,
  name: true,
  seat: true,
  defaultRole: true,
  bay: { select: { kind: true } },
  mission: {
    select: {
      id: true,
      endedAt: true,
      voidReason: true,
      outline: true,
      scores: { select: { name: true, rank: true, score: true } },
    },
  },
} as const;
type StationRow = Prisma.StationGetPayload<{ select: typeof select }>;

@Injectable()
export class SignsService implements OnModuleInit {
  private stations: Promise<StationRow[]> | null = null;

  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly loaded: LoadedMissions,
  ) {}

  onModuleInit(): void {
    this.changes.state.subscribe(() => (this.stations = null));
    this.changes.records.subscribe(() => (this.stations = null));
  }

  /** The venue's own pods, without those of a drill or a trial. */
  async list(): Promise<Sign[]> {
    return (await this.stored())
      .filter(({ defaultRole, bay }) => defaultRole === 'pod' && bay.kind === 'venue')
      .map((station) => this.signOf(station))
      .sort((a, b) => a.pod.localeCompare(b.pod, 'en', { numeric: true }));
  }

  /** For anyone. Nobody in the room can see a trial, whose callsign is a user's name. */
  async read(id: number): Promise<Sign> {
    const inRoom = (await this.stored()).filter(({ bay }) => bay.kind === 'venue');
    return this.signOf(stationAmong(inRoom, id));
  }

  async readOwn(id: number): Promise<Sign> {
    return this.signOf(stationAmong(await this.stored(), id));
  }

  private stored(): Promise<StationRow[]> {
    return (this.stations ??= this.database.station.findMany({ select }).catch((error: unknown) => {
      this.stations = null;
      throw error;
    }));
  }

  private signOf({ id, name: pod, seat, mission }: StationRow): Sign {
    const isStale = mission?.endedAt && Date.now() - mission.endedAt.getTime() > RESULTS_SHOWN_MS;
    if (!mission || seat === null || isStale) return { id, pod, callsign: null, standing: null };
    const callsign = outlineOf(mission).hosts.find((host) => host.seat === seat)?.callsign ?? null;
    const room = this.loaded.get(mission.id)?.room;
    const scores = room ? scoresOf(room.world) : mission.scores;
    const row = mission.voidReason === null && scores.find(({ name }) => name === callsign);
    return { id, pod, callsign, standing: row ? { place: row.rank, score: row.score } : null };
  }
}

function stationAmong(stations: StationRow[], id: number): StationRow {
  const station = stations.find((candidate) => candidate.id === id);
  if (!station) throw new NotFoundException(`There is no pod ${id}.`);
  return station;
}
