// Which review stations a finished mission goes to, and what it is called there.
import {
  MAX_WAITING,
  spoolName,
  type BilledPilot,
  type BilledSpool,
  type EndedMission,
} from '@podbay/formats';
import type { Database } from '../database/database';
import type { Mission, Station } from '../database/generated/client';
import { outlineOf, podsOf, stationOf } from '../missions/outline';
import { MIN_FLOWN_SECONDS } from '../spools/spools.service';

/** A station that has been away for longer has missed them: their pilots have gone home. */
const DEBRIEF_DUE_MS = 30 * 60_000;
/** One that ends later than this is from before the clock was put back, and would crowd out new ones. */
const CORRECTION_MS = 60_000;

type Ended = Pick<Mission, 'id' | 'bayId' | 'title' | 'outline'>;
type Placed = Pick<Station, 'address' | 'bayId'>;

export function billingOf({ id, title }: Pick<Mission, 'id' | 'title'>): BilledSpool {
  return { spool: id, title: title ?? spoolName(id) };
}

/** Oldest first. A false start has no debrief. */
export function latelyEnded(database: Database): Promise<Ended[]> {
  const nowMs = Date.now();
  return database.mission.findMany({
    where: {
      state: 'finished',
      durationSeconds: { gte: MIN_FLOWN_SECONDS },
      endedAt: { gt: new Date(nowMs - DEBRIEF_DUE_MS), lt: new Date(nowMs + CORRECTION_MS) },
    },
    orderBy: { endedAt: 'asc' },
    select: { id: true, bayId: true, title: true, outline: true },
  });
}

/** Those that were booked in its bay, were flown from a pod there, or had it in their egg. */
export function debriefsFor(station: Placed, ended: Ended[], stations: Placed[]): EndedMission[] {
  const isItsOwn = (mission: Ended): boolean => {
    const outline = outlineOf(mission);
    return (
      mission.bayId === station.bayId ||
      podsOf(outline, stations).some(({ bayId }) => bayId === station.bayId) ||
      outline.hosts.some((host) => stationOf(host, [station]))
    );
  };
  return ended
    .filter(isItsOwn)
    .slice(-MAX_WAITING)
    .map((mission) => ({ ...billingOf(mission), pilots: pilotsOf(mission) }));
}

function pilotsOf(mission: Ended): BilledPilot[] {
  return outlineOf(mission).hosts.flatMap(({ callsign, color, bot }) =>
    callsign === null || color === null ? [] : { callsign, color, isBot: bot !== null },
  );
}
