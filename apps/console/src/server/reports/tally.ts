// Adds the venue's days up into a report, one day at a time and in order.
import { itemAt, type Report, type ReportHour } from '@podbay/formats';
import type { Station } from '../database/generated/client';
import { outlineOf, stationOf } from '../missions/outline';
import { flownOf } from '../timeline/turnaround';
import type { WallClock } from '../venue/wall-clock';
import { Changeovers } from './changeovers';
import { figuresOf, type DayTally } from './figures';
import type { FinishedMission } from './report-rows';
import { StationTally, type Fault } from './station-tally';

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
  private readonly days: DayTally[] = [];
  private readonly hours = Array.from({ length: 24 }, (_, hour): ReportHour => ({
    hour,
    missions: 0,
    flights: 0,
  }));
  private readonly pilotIds = new Set<number>();
  private readonly changeovers = new Changeovers();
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
    this.days.push({
      day,
      missions: flown.length,
      flights,
      pilotIds,
      newPilots,
      podSeconds,
      openSeconds: openSecondsOf(flown),
      turnaroundsSeconds,
      faults: faults.length,
    });
  }

  result(): Omit<Report, 'from' | 'to' | 'timeZone'> {
    const pods = this.byStation.countPods();
    const totals = figuresOf(this.days, pods);
    const monthOf = ({ day }: DayTally): string => day.slice(0, 'YYYY-MM'.length);
    const months = [...new Set(this.days.map(monthOf))].map((month) => {
      const days = this.days.filter((day) => monthOf(day) === month);
      return { month, ...figuresOf(days, pods) };
    });
    return {
      totals,
      months,
      days: this.days.map((tally) => ({ day: tally.day, ...figuresOf([tally], pods) })),
      hours: this.hours,
      stations: this.byStation.result(totals.openSeconds),
    };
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
    const flown = flownOf(mission, this.stations);
    return flown && this.changeovers.next(flown);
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
