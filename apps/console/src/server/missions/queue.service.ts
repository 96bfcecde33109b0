// The open missions and the venue's pace, gathered for the plan.
import { Injectable } from '@nestjs/common';
import type { Bay, NextPilot, Turnaround } from '@podbay/formats';
import { Changes } from '../core/changes';
import { Database } from '../database/database';
import { BaysService } from '../stations/bays.service';
import { dueToLoad, plan, type PlannedFlight, type Situation, type Slot } from '../timeline/plan';
import { flownOf, measureTurnaround } from '../timeline/turnaround';
import { castOf, claimOf, isLoaded, type Part } from './cast';
import { LoadedMissions } from './loaded-missions';
import { MISSION_ROW, type MissionRow } from './mission-row';
import { outlineOf } from './outline';
import { OPEN_STATES } from './states';
import { unfitness } from './troubles';

const RECENT_MISSIONS = 30;
const MINUTE_MS = 60_000;

interface Stock {
  open: { row: MissionRow; cast: Part[]; flight: PlannedFlight }[];
  bays: Bay[];
  turnaround: Turnaround;
  lastEndsMs: Map<number, number>;
}

@Injectable()
export class QueueService {
  /** Kept until something changes, since the desk asks for estimates several times a second. */
  private stock: Stock | undefined;
  private version = 0;

  constructor(
    private readonly database: Database,
    private readonly bays: BaysService,
    private readonly loaded: LoadedMissions,
    changes: Changes,
  ) {
    changes.state.subscribe(() => this.forget());
  }

  async slots(): Promise<Slot[]> {
    return plan(this.situationOf(await this.read()));
  }

  /** By station id. Times are to the minute, so that a drifting estimate seldom changes any orders. */
  async nextPilots(): Promise<Map<number, NextPilot>> {
    const stock = await this.read();
    const casts = new Map(stock.open.map(({ row, cast }) => [row.id, cast]));
    const next = new Map<number, NextPilot>();
    const situation = this.situationOf(stock);
    for (const { flight, startMs } of plan(situation)) {
      if (flight.loaded) continue;
      const waitMinutes = flight.stuck ? null : Math.round((startMs - situation.nowMs) / MINUTE_MS);
      for (const { station, host } of casts.get(flight.id) ?? []) {
        if (!station || host.callsign === null || next.has(station.id)) continue;
        next.set(station.id, { callsign: host.callsign, waitMinutes });
      }
    }
    return next;
  }

  /** The ids of the missions whose turn it is to load themselves. */
  async due(): Promise<number[]> {
    return dueToLoad(this.situationOf(await this.read())).map(({ id }) => id);
  }

  async turnaround(): Promise<Turnaround> {
    return (await this.read()).turnaround;
  }

  /** Read afresh, for a caller that holds a turn and decides by it. */
  async situation(): Promise<Situation> {
    this.forget();
    return this.situationOf(await this.read());
  }

  /** A place in the queue, ahead of all or behind all. */
  async orderAt(end: 'front' | 'back'): Promise<number> {
    const { _min, _max } = await this.database.mission.aggregate({
      where: { state: 'scheduled' },
      _min: { queueOrder: true },
      _max: { queueOrder: true },
    });
    return end === 'front' ? (_min.queueOrder ?? 0) - 1 : (_max.queueOrder ?? 0) + 1;
  }

  /** Joined bays launch a mission only if each of them would. */
  autoLaunchAtMs(row: MissionRow, bayIds: number[], bays: Bay[]): number | null {
    const readyAtMs = this.loaded.get(row.id)?.readyAtMs;
    if (row.state !== 'ready' || readyAtMs === undefined) return null;
    const timesMs =
      row.autoLaunchSeconds === null
        ? bays
            .filter(({ id }) => bayIds.includes(id))
            .map((bay) => this.bays.autoLaunchAtMs(bay, readyAtMs))
        : [readyAtMs + row.autoLaunchSeconds * 1000];
    if (timesMs.length === 0 || !timesMs.every((timeMs) => timeMs !== null)) return null;
    return Math.round(Date.now() + Math.max(...timesMs) - performance.now());
  }

  private forget(): void {
    this.stock = undefined;
    this.version++;
  }

  private async read(): Promise<Stock> {
    const { version } = this;
    const stock = this.stock ?? (await this.takeStock());
    if (version === this.version) this.stock = stock;
    return stock;
  }

  private async takeStock(): Promise<Stock> {
    const { mission, station } = this.database;
    const stations = await station.findMany();
    const open = await mission.findMany({ ...MISSION_ROW, where: { state: { in: OPEN_STATES } } });
    const finished = await mission.findMany({
      select: {
        bayId: true,
        outline: true,
        createdAt: true,
        startsAt: true,
        launchedAt: true,
        endedAt: true,
      },
      where: { state: 'finished', bay: { kind: 'venue' } },
      orderBy: { endedAt: 'desc' },
      take: RECENT_MISSIONS,
    });
    const flown = finished.flatMap((row) => flownOf(row, stations) ?? []).reverse();
    return {
      open: open.map((row) => {
        const cast = castOf(row, stations);
        return { row, cast, flight: flightOf(row, cast) };
      }),
      bays: await this.bays.list(),
      turnaround: measureTurnaround(flown),
      lastEndsMs: new Map(
        flown.flatMap(({ bayIds, endedMs }) => bayIds.map((id) => [id, endedMs])),
      ),
    };
  }

  private situationOf({ open, bays, turnaround, lastEndsMs }: Stock): Situation {
    const flights = open.map(({ row, flight }): PlannedFlight => {
      if (!isLoaded(row)) return flight;
      const clock = row.launchedAt && this.loaded.get(row.id)?.room.clock();
      const remainingMs = clock
        ? (clock.remainingSeconds + clock.countdownSeconds) * 1000
        : flight.lengthMs;
      // A launch lies in the future when the clock has been put back since.
      const startMs = row.launchedAt
        ? Math.min(row.launchedAt.getTime(), Date.now())
        : this.autoLaunchAtMs(row, flight.bayIds, bays);
      return { ...flight, loaded: { startMs, remainingMs } };
    });
    return { nowMs: Date.now(), turnaroundMs: turnaround.seconds * 1000, lastEndsMs, flights };
  }
}

function flightOf(row: MissionRow, cast: Part[]): PlannedFlight {
  return {
    ...claimOf(row, cast),
    lengthMs: outlineOf(row).length * 1000,
    // A booking that was loaded early has given its time back.
    bookedMs: row.startsAt && Math.min(row.startsAt.getTime(), row.loadedAt?.getTime() ?? Infinity),
    autoLoad: row.autoLoad,
    queueOrder: row.queueOrder,
    stuck: cast.some(unfitness),
    loaded: null,
  };
}
