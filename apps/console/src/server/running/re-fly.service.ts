// Abandons a flight, and loads the same group afresh.
import { Injectable } from '@nestjs/common';
import { pilotsOf, withoutHost, writeEgg, type MissionView } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { MissionViewsService } from '../missions/mission-views.service';
import { ScheduleService } from '../missions/schedule.service';
import { LineUpsService } from './line-ups.service';
import { StepsService } from './steps.service';

@Injectable()
export class ReFlyService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly schedule: ScheduleService,
    private readonly views: MissionViewsService,
    private readonly lineUps: LineUpsService,
    private readonly steps: StepsService,
  ) {}

  /** Answers with the mission that takes its place, however often it is asked. */
  reFly(id: number): Promise<MissionView> {
    return this.turns.change(async () => {
      const earlier = await this.database.mission.findFirst({
        where: { repeatsId: id },
        orderBy: { id: 'desc' },
        select: { id: true },
      });
      const isDone = earlier && (await this.schedule.find(id)).state === 'aborted';
      return this.views.read(isDone ? earlier.id : await this.replace(id));
    });
  }

  /** The flight goes on if its group cannot be booked again. */
  private async replace(id: number): Promise<number> {
    const repeatId = await this.book(id);
    await this.steps.abort(id);
    // Otherwise it waits at the head of the queue, showing why, and loads itself when it can.
    const { blockers } = await this.views.read(repeatId);
    if (blockers.length === 0) await this.steps.load(repeatId);
    return repeatId;
  }

  /** Pilots stay in the pods that they were moved to, and those who were removed stay out. */
  private async book(id: number): Promise<number> {
    const { stored, egg, present } = await this.lineUps.readFor(id, 'reFly');
    const { title, rated, bayId, partyId, round, autoLaunchSeconds } = stored;
    const isPresent = (seat: number | null): boolean => present.some(({ index }) => index === seat);
    const removed = pilotsOf(egg).filter((_, seat) => !isPresent(seat));
    const { hosts } = await this.views.read(id);
    const crew = hosts.flatMap(({ seat, callsign, pilotId }) =>
      callsign && pilotId && isPresent(seat) ? [{ callsign, pilotId }] : [],
    );
    const booking = {
      egg: writeEgg(removed.map(({ address }) => address).reduce(withoutHost, egg)),
      file: 'mission.egg',
      bayId: bayId ?? undefined,
      autoLoad: true,
      title,
      rated,
      crew,
    };
    return this.schedule.add(booking, {
      partyId: partyId ?? undefined,
      round: round ?? undefined,
      autoLaunchSeconds: autoLaunchSeconds ?? undefined,
      repeatsId: id,
      first: true,
    });
  }
}
