// Adds the venue's days up into a report, one day at a time and in order.
import {
  itemAt,
  type Report,
  type ReportDay,
  type ReportFigures,
  type ReportHour,
} from '@podbay/formats';
import type { Station } from '../database/generated/client';
import { bayIdsOf } from '../missions/cast';
import { outlineOf, podsOf, stationOf } from '../missions/outline';
import type { WallClock } from '../venue/wall-clock';
import { Changeovers, median } from './changeovers';
import type { FinishedMission } from './report-rows';
import { podUseOf, StationTally, type Fault } from './station-tally';

/** With nothing flown for longer than this the venue was shut, as it is overnight. */
const MAX_LULL_MS = 3 * 60 * 60_000;

export interface DayRecords {
  day: string;
  /** In the order of their launches. */
  missions: FinishedMission[];
  faults: Fault[];
  /** Those of its pilots who flew before the report's first day. */
  regulars: number[];
}

export class Tally {
  private readonly days: Omit<ReportDay, 'podUse'>[] = [];
  private readonly hours = Array.from({ length: 24 }, (_, hour): ReportHour => ({
    hour,
    missions: 0,
    flights: 0,
  }));
  private readonly pilotIds = new Set<number>();
  private readonly changeovers = new Changeovers();
  private readonly turnaroundsSeconds: number[] = [];
  private readonly byStation: StationTally;

  constructor(
    private readonly stations: Station[],
    private readonly clock: WallClock,
  ) {
    this.byStation = new StationTally(stations);
  }

  /** Takes the day before the first, whose last mission the first may follow. */
  lead(missions: FinishedMission[]): void {
    for (const mission of missions) this.changeoverBefore(mission);
  }

  /** The pilots of these missions who are in no day so far. */
  unseenPilots(missions: FinishedMission[]): number[] {
    return pilotsOf(missions).filter((id) => !this.pilotIds.has(id));
  }

  add({ day, missions, faults, regulars }: DayRecords): void {
    const flown = missions.filter(counts);
    const pilotIds = pilotsOf(missions);
    const newPilots = this.unseenPilots(missions).length - regulars.length;
    const turnaroundsSeconds = missions.flatMap((mission) => this.changeoverBefore(mission) ?? []);
    let flights = 0;
    let podSeconds = 0;
    for (const mission of flown) {
      const seats = this.countSeats(mission);
      flights += seats;
      podSeconds += seats * mission.durationSeconds;
    }

    for (const id of pilotIds) this.pilotIds.add(id);
    for (const fault of faults) this.byStation.addFault(fault);
    this.turnaroundsSeconds.push(...turnaroundsSeconds);
    this.days.push({
      day,
      missions: flown.length,
      flights,
      pilots: pilotIds.length,
      newPilots,
      returningPilots: pilotIds.length - newPilots,
      podSeconds: Math.round(podSeconds),
      openSeconds: openSecondsOf(flown),
      turnaroundSeconds: median(turnaroundsSeconds),
      faults: faults.length,
    });
  }

  result(): Pick<Report, 'totals' | 'days' | 'hours' | 'stations'> {
    const pods = this.byStation.countPods();
    const sum = (figure: Exclude<keyof ReportFigures, 'podUse' | 'turnaroundSeconds'>): number =>
      this.days.reduce((total, day) => total + day[figure], 0);
    const totals: ReportFigures = {
      missions: sum('missions'),
      flights: sum('flights'),
      pilots: this.pilotIds.size,
      newPilots: sum('newPilots'),
      returningPilots: this.pilotIds.size - sum('newPilots'),
      podSeconds: sum('podSeconds'),
      openSeconds: sum('openSeconds'),
      podUse: podUseOf(sum('podSeconds'), pods * sum('openSeconds')),
      turnaroundSeconds: median(this.turnaroundsSeconds),
      faults: sum('faults'),
    };
    const days = this.days.map((day) => ({
      ...day,
      podUse: podUseOf(day.podSeconds, pods * day.openSeconds),
    }));
    return { totals, days, hours: this.hours, stations: this.byStation.result(totals.openSeconds) };
  }

  /** Puts a mission's flights down to their hour and their pods, and gives how many there were. */
  private countSeats(mission: FinishedMission): number {
    const seats = outlineOf(mission).hosts.filter(({ seat, bot }) => seat !== null && !bot);
    for (const host of seats) {
      this.byStation.addFlight(stationOf(host, this.stations), mission.durationSeconds);
    }
    const hour = itemAt(this.hours, this.clock.hourAt(mission.launchedAt));
    hour.missions++;
    hour.flights += seats.length;
    return seats.length;
  }

  private changeoverBefore(mission: FinishedMission): number | null {
    const { bayId, createdAt, startsAt, launchedAt, endedAt } = mission;
    return this.changeovers.next({
      bayIds: bayIdsOf(bayId, podsOf(outlineOf(mission), this.stations)),
      wantedMs: Math.max(createdAt.getTime(), startsAt?.getTime() ?? 0),
      launchedMs: launchedAt.getTime(),
      endedMs: endedAt.getTime(),
    });
  }
}

function counts({ voidReason }: FinishedMission): boolean {
  return voidReason === null;
}

function pilotsOf(missions: FinishedMission[]): number[] {
  return [...new Set(missions.filter(counts).flatMap(({ pilotIds }) => pilotIds))];
}

function openSecondsOf(missions: FinishedMission[]): number {
  let openMs = 0;
  let untilMs = -Infinity;
  for (const { launchedAt, endedAt } of missions) {
    if (launchedAt.getTime() - untilMs > MAX_LULL_MS) untilMs = launchedAt.getTime();
    openMs += Math.max(0, endedAt.getTime() - untilMs);
    untilMs = Math.max(untilMs, endedAt.getTime());
  }
  return Math.round(openMs / 1000);
}
