// A day's missions by bay, and the operator's changes to their order and times.
import { ConflictException, Injectable } from '@nestjs/common';
import {
  dayAt,
  spanOfDay,
  type MissionView,
  type Reorder,
  type Retime,
  type Timeline,
  type TimelineEntry,
} from '@podbay/formats';
import { refusal } from '@podbay/sim';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { MissionViewsService } from '../missions/mission-views.service';
import { QueueService } from '../missions/queue.service';
import { ScheduleService } from '../missions/schedule.service';
import { OPEN_STATES } from '../missions/states';
import { BaysService } from '../stations/bays.service';
import { VenueService } from '../venue/venue.service';
import type { Slot } from './plan';
import { reorder } from './reorder';

@Injectable()
export class TimelineService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly venue: VenueService,
    private readonly bays: BaysService,
    private readonly queue: QueueService,
    private readonly schedule: ScheduleService,
    private readonly views: MissionViewsService,
  ) {}

  /** A mission that flies across midnight is on both days. */
  async read(wantedDay?: string): Promise<Timeline> {
    const { timeZone } = await this.venue.settings();
    const now = new Date();
    const day = wantedDay ?? dayAt(now, timeZone);
    const { from, until } = spanOfDay(day, timeZone);
    const slots = (await this.queue.slots()).filter(
      ({ startMs, endMs }) => startMs < until.getTime() && endMs > from.getTime(),
    );
    const missions = await this.views.find({
      where: {
        OR: [
          { state: { in: OPEN_STATES }, id: { in: slots.map(({ flight }) => flight.id) } },
          { state: 'finished', launchedAt: { lt: until }, endedAt: { gt: from } },
        ],
      },
    });
    const entries = missions
      .flatMap(
        (mission) =>
          entryOf(
            mission,
            slots.find(({ flight }) => flight.id === mission.id),
          ) ?? [],
      )
      .sort((a, b) => a.startAt.localeCompare(b.startAt));
    const lanes = (await this.bays.list())
      .filter(({ kind }) => kind === 'venue')
      .map((bay) => ({
        bay,
        entries: entries.filter(({ mission }) => mission.bayIds.includes(bay.id)),
      }));
    return {
      day,
      timeZone,
      from: from.toISOString(),
      until: until.toISOString(),
      now: now.toISOString(),
      turnaround: await this.queue.turnaround(),
      lanes,
    };
  }

  reorder(id: number, move: Reorder): Promise<void> {
    return this.turns.change(async () => {
      await this.schedule.find(id);
      const { timeZone } = await this.venue.settings();
      const moved = reorder(await this.queue.situation(), id, move, timeZone);
      if ('refusal' in moved) throw new ConflictException(moved.refusal);
      await this.database.$transaction(
        moved.queue.flatMap((flight, queueOrder) =>
          flight.queueOrder === queueOrder
            ? []
            : [this.database.mission.update({ where: { id: flight.id }, data: { queueOrder } })],
        ),
      );
    });
  }

  retime(id: number, { startsAt }: Retime): Promise<void> {
    return this.turns.change(async () => {
      const reason = refusal((await this.schedule.find(id)).state, 'edit');
      if (reason) throw new ConflictException(reason);
      const flight = (await this.queue.situation()).flights.find((open) => open.id === id);
      if (flight && startsAt)
        await this.schedule.refuseClash({ ...flight, bookedMs: Date.parse(startsAt) });
      const data = startsAt
        ? { startsAt: new Date(startsAt), autoLoad: false }
        : { startsAt, autoLoad: true, queueOrder: await this.queue.orderAt('back') };
      await this.database.mission.update({ where: { id }, data });
    });
  }
}

function entryOf(mission: MissionView, slot: Slot | undefined): TimelineEntry | undefined {
  const { launchedAt, endedAt, startsAt } = mission;
  const startAt = launchedAt ?? (slot && new Date(slot.startMs).toISOString());
  const endAt = endedAt ?? (slot && new Date(slot.endMs).toISOString());
  if (!startAt || !endAt) return undefined;
  const lateMs = startsAt ? Date.parse(startAt) - Date.parse(startsAt) : 0;
  return { mission, startAt, endAt, lateSeconds: Math.max(0, Math.round(lateMs / 1000)) };
}
