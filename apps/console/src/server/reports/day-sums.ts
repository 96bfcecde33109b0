// Adds up one of the venue's days, whatever span it will be reported in.
import { addDays, spanOfDay } from '@podbay/formats';
import { z } from 'zod';
import type { Database } from '../database/database';
import type { Station } from '../database/generated/client';
import { outlineOf, stationOf, type OutlineHost } from '../missions/outline';
import { flownOf } from '../timeline/turnaround';
import { wallClock } from '../venue/wall-clock';
import { Changeovers } from './changeovers';
import { flownBefore, missionsLaunched, type FinishedMission } from './report-rows';

/** With nothing flown for longer than this the venue was shut, as it is overnight. */
const MAX_LULL_MS = 3 * 60 * 60_000;

const amount = z.number();

/** The figures that add up, and the makings of those that do not. */
export const daySumsSchema = z.object({
  missions: amount,
  flights: amount,
  newPilots: amount,
  podSeconds: amount,
  openSeconds: amount,
  pilotIds: z.array(z.int32().positive()),
  turnaroundsSeconds: z.array(amount),
  hours: z.array(z.object({ hour: z.int().min(0).max(23), missions: amount, flights: amount })),
  /** The id is null for the addresses that no station has any more. */
  pods: z.array(z.object({ id: amount.nullable(), flights: amount, podSeconds: amount })),
  faults: z.array(z.object({ stationName: z.string(), kind: z.string() })),
});
export type DaySums = z.infer<typeof daySumsSchema>;

export const EMPTY_DAY: DaySums = {
  missions: 0,
  flights: 0,
  newPilots: 0,
  podSeconds: 0,
  openSeconds: 0,
  pilotIds: [],
  turnaroundsSeconds: [],
  hours: [],
  pods: [],
  faults: [],
};

export function venueStations(database: Database): Promise<Station[]> {
  return database.station.findMany({ where: { bay: { kind: 'venue' } } });
}

export async function sumDay(database: Database, day: string, timeZone: string): Promise<DaySums> {
  const span = spanOfDay(day, timeZone);
  const stations = await venueStations(database);
  const eve = await missionsLaunched(database, spanOfDay(addDays(day, -1), timeZone));
  const launched = await missionsLaunched(database, span);
  const flown = launched.filter(({ voidReason }) => voidReason === null);
  const pilotIds = [...new Set(flown.flatMap((mission) => mission.pilotIds))];
  const regulars = await flownBefore(database, pilotIds, span.from);
  const pods = podsOf(flown, stations);
  return {
    missions: flown.length,
    flights: pods.reduce((sum, { flights }) => sum + flights, 0),
    newPilots: pilotIds.length - regulars.length,
    podSeconds: pods.reduce((sum, { podSeconds }) => sum + podSeconds, 0),
    openSeconds: openSecondsOf(flown),
    pilotIds,
    turnaroundsSeconds: turnaroundsOf(launched, eve, stations),
    hours: hoursOf(flown, timeZone),
    pods,
    faults: await database.stationFault.findMany({
      where: { at: { gte: span.from, lt: span.until } },
      select: { stationName: true, kind: true },
    }),
  };
}

function seatsOf(mission: FinishedMission): OutlineHost[] {
  return outlineOf(mission).hosts.filter(({ seat, bot }) => seat !== null && !bot);
}

function podsOf(missions: FinishedMission[], stations: Station[]): DaySums['pods'] {
  const pods = new Map<number | null, DaySums['pods'][number]>();
  for (const mission of missions) {
    for (const host of seatsOf(mission)) {
      const id = stationOf(host, stations)?.id ?? null;
      const { flights = 0, podSeconds = 0 } = pods.get(id) ?? {};
      pods.set(id, { id, flights: flights + 1, podSeconds: podSeconds + mission.durationSeconds });
    }
  }
  return [...pods.values()];
}

function hoursOf(missions: FinishedMission[], timeZone: string): DaySums['hours'] {
  const clock = wallClock(timeZone);
  const hours = new Map<number, DaySums['hours'][number]>();
  for (const mission of missions) {
    const hour = clock.hourAt(mission.launchedAt);
    const { missions = 0, flights = 0 } = hours.get(hour) ?? {};
    hours.set(hour, { hour, missions: missions + 1, flights: flights + seatsOf(mission).length });
  }
  return [...hours.values()];
}

/** The first of a day's missions may follow the last of its eve. */
function turnaroundsOf(
  missions: FinishedMission[],
  eve: FinishedMission[],
  stations: Station[],
): number[] {
  const changeovers = new Changeovers();
  const before = (mission: FinishedMission): number | null => {
    const flown = flownOf(mission, stations);
    return flown && changeovers.next(flown);
  };
  eve.forEach(before);
  return missions.flatMap((mission) => before(mission) ?? []);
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
