// Who may check in under which callsign.
import { Injectable } from '@nestjs/common';
import { callsignKey, dayAt, spanOfDay } from '@podbay/formats';
import { Database } from '../database/database';
import type { Pilot, Prisma } from '../database/generated/client';
import { FlyersService } from '../groups/flyers.service';
import { OPEN_STATES } from '../missions/states';
import { VenueService } from '../venue/venue.service';
import { WaitingList } from './waiting-list.service';

const SUGGESTIONS = 12;

@Injectable()
export class CallsignsService {
  constructor(
    private readonly database: Database,
    private readonly venue: VenueService,
    private readonly flyers: FlyersService,
    private readonly waiting: WaitingList,
  ) {}

  /**
   * Whether it is another's: on the roster, waiting, or in today's missions. Guests may share a
   * callsign, so one who has shown their code does not lose theirs to a namesake who flew today.
   */
  async isTaken(callsign: string, pilot?: Pilot): Promise<boolean> {
    const keys = [callsignKey(callsign), keyAsSeen(callsign)];
    const isOther = (id: number | null): boolean => id !== pilot?.id;
    const isOwn = pilot !== undefined && callsignKey(pilot.callsign) === callsignKey(callsign);
    if (isOwn && !pilot.guest) return false;

    const roster = await this.database.pilot.findMany({ where: { callsignKey: { in: keys } } });
    const waiting = (await this.waiting.rows()).filter((row) =>
      keys.includes(keyAsSeen(row.callsign)),
    );
    const flyers = isOwn ? [] : await this.holdersToday(keys);
    return (
      roster.some(({ id }) => isOther(id)) ||
      [...waiting, ...flyers].some(({ pilotId }) => isOther(pilotId))
    );
  }

  async suggestions(): Promise<string[]> {
    const waiting = (await this.waiting.rows()).map(({ callsign }) => callsign);
    const fresh = await this.flyers.freshCallsigns(SUGGESTIONS, waiting);
    const held = (await this.holdersToday(fresh.map(callsignKey))).map((row) => row.callsignKey);
    return fresh.filter((callsign) => !held.includes(callsignKey(callsign)));
  }

  /** The queued mission that has them already, bookings aside. A newcomer is known by callsign. */
  async placeOf(callsign: string, pilotId: number | null): Promise<number | undefined> {
    const queued = { state: { in: OPEN_STATES }, launchedAt: null, startsAt: null };
    const who = pilotId === null ? { callsignKey: callsignKey(callsign) } : { pilotId };
    const where = { missionId: { in: await this.missionIds(queued) }, ...who };
    return (await this.database.crewMember.findMany({ where }))[0]?.missionId;
  }

  private async holdersToday(keys: string[]): Promise<{ callsignKey: string; pilotId: number }[]> {
    const { timeZone } = await this.venue.settings();
    const { from, until } = spanOfDay(dayAt(new Date(), timeZone), timeZone);
    const ids = await this.missionIds({
      OR: [
        { state: { in: ['finished', 'aborted'] }, endedAt: { gte: from, lt: until } },
        { state: { in: OPEN_STATES } },
      ],
    });
    // Prisma would give each id a parameter, and a busy day has more than it allows.
    return this.database.$queryRaw`
      SELECT callsignKey, pilotId FROM CrewMember
      WHERE missionId IN (SELECT value FROM json_each(${JSON.stringify(ids)}))
      AND callsignKey IN (SELECT value FROM json_each(${JSON.stringify(keys)}))`;
  }

  /** Asked for first, as Prisma would start from every crew that the venue has ever had. */
  private async missionIds(where: Prisma.MissionWhereInput): Promise<number[]> {
    const missions = await this.database.mission.findMany({ where, select: { id: true } });
    return missions.map(({ id }) => id);
  }
}

/** Characters that draw nothing, and doubled spaces, make no new callsign of another's. */
function keyAsSeen(callsign: string): string {
  const seen = callsign.replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(/\s+/g, ' ');
  return callsignKey(seen.trim());
}
