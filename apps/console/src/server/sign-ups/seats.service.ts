// Where and when a confirmed guest flies, as things stand.
import { Injectable } from '@nestjs/common';
import type { MissionState, SignUpSeat } from '@podbay/formats';
import { Database } from '../database/database';
import type { SignUp } from '../database/generated/client';
import { MissionViewsService } from '../missions/mission-views.service';

const MINUTE_MS = 60_000;

const STAGES: Record<MissionState, SignUpSeat['stage'] | null> = {
  scheduled: 'queued',
  loading: 'boarding',
  ready: 'boarding',
  running: 'flying',
  paused: 'flying',
  finished: 'flown',
  aborted: null,
};

@Injectable()
export class SeatsService {
  constructor(
    private readonly database: Database,
    private readonly views: MissionViewsService,
  ) {}

  /** It follows the pilot to another pod, and from an aborted mission to the one that they fly instead. */
  async of({ pilotId, missionId }: SignUp): Promise<SignUpSeat | null> {
    if (pilotId === null || missionId === null) return null;
    const [member] = await this.database.$queryRaw<{ missionId: number }[]>`
      SELECT missionId FROM CrewMember CROSS JOIN Mission ON Mission.id = missionId
      WHERE pilotId = ${pilotId} AND missionId >= ${missionId} AND state != 'aborted'
      ORDER BY missionId LIMIT 1`;
    if (!member) return null;

    const { state, hosts, estimatedStartAt } = await this.views.read(member.missionId);
    const host = hosts.find((candidate) => candidate.pilotId === pilotId);
    const stage = STAGES[state];
    if (!stage || !host || host.removed) return null;
    const bay =
      host.station &&
      (await this.database.bay.findFirst({
        where: { stations: { some: { id: host.station.id } } },
      }));
    return {
      stage,
      bay: bay?.name ?? null,
      pod: host.station?.name ?? null,
      waitMinutes: estimatedStartAt === null ? null : minutesUntil(estimatedStartAt),
    };
  }
}

function minutesUntil(instant: string): number {
  return Math.max(0, Math.round((Date.parse(instant) - Date.now()) / MINUTE_MS));
}
