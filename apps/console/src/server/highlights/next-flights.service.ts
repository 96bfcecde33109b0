// Who flies next, where and when, by the queue's own estimates. Never a trial or a drill.
import { Injectable } from '@nestjs/common';
import type { List, QueuedFlight } from '@podbay/formats';
import { Database } from '../database/database';
import { castOf, type Part } from '../missions/cast';
import { QueueService } from '../missions/queue.service';
import { OPEN_STATES } from '../missions/states';
import { minutesUntil, whenOf } from './when';

/** A booking that is further off than this is no news to anyone in the lobby. */
const HORIZON_MS = 8 * 60 * 60_000;

@Injectable()
export class NextFlights {
  constructor(
    private readonly database: Database,
    private readonly queue: QueueService,
  ) {}

  /** Soonest first. */
  async list(limit: number, timeZone: string): Promise<List<QueuedFlight>> {
    const { mission, station } = this.database;
    const waiting = await mission.findMany({
      select: { id: true },
      where: { state: { in: OPEN_STATES }, launchedAt: null, bay: { kind: 'venue' } },
    });
    const waitingIds = new Set(waiting.map(({ id }) => id));
    const slots = await this.queue.slots();
    const nowMs = Date.now();
    const due = slots.filter(
      ({ flight, startMs }) => waitingIds.has(flight.id) && startMs <= nowMs + HORIZON_MS,
    );
    const soonest = due.slice(0, limit);
    const rows = await mission.findMany({
      select: { id: true, state: true, bayId: true, title: true, outline: true, bay: true },
      where: { id: { in: soonest.map(({ flight }) => flight.id) } },
    });
    const stations = await station.findMany();
    const items = soonest.flatMap((slot): QueuedFlight | [] => {
      const { id, loaded, stuck } = slot.flight;
      const row = rows.find((each) => each.id === id);
      if (!row?.bay) return [];
      return {
        missionId: id,
        bayName: row.bay.name,
        title: row.title,
        pilots: pilotsOf(castOf({ ...row, crew: [] }, stations)),
        isBoarding: loaded !== null,
        startsAt: stuck ? null : new Date(slot.startMs).toISOString(),
        waitMinutes: stuck ? null : minutesUntil(slot, nowMs),
        when: whenOf(slot, nowMs, timeZone),
      };
    });
    return { items, total: due.length };
  }
}

/** Its humans, or its bots when it has no others. */
function pilotsOf(cast: Part[]): QueuedFlight['pilots'] {
  const seated = cast.filter(({ host }) => host.seat !== null);
  const humans = seated.filter(({ host }) => host.bot === null);
  return (humans.length > 0 ? humans : seated).flatMap(({ host: { callsign }, station }) =>
    callsign === null ? [] : { callsign, pod: station?.name ?? null },
  );
}
