// A pilot's career and their missions. Nothing is stored: all of it is read from the logbook.
import { Injectable, NotFoundException } from '@nestjs/common';
import type { CareerMission, List, PageQuery, PilotCareer } from '@podbay/formats';
import { Library } from '../core/library';
import { Database } from '../database/database';
import { NO_TOTALS } from '../logbook/entries';
import { Logbook } from '../logbook/logbook.service';
import { oldestStale } from '../logbook/stale';
import { outlineOf } from '../missions/outline';
import { Flights } from './flights.service';
import { rungOf } from './ladder';
import { isDoneInTime } from './patience';
import { ratingChangeOf, recordOf } from './record';

@Injectable()
export class CareersService {
  constructor(
    private readonly database: Database,
    private readonly library: Library,
    private readonly logbook: Logbook,
    private readonly flights: Flights,
  ) {}

  async read(pilotId: number): Promise<PilotCareer> {
    await isDoneInTime(this.logbook.settled());
    const isCounting = (await oldestStale(this.database)) !== undefined;
    const pilot = await this.database.pilot.findUnique({
      where: { id: pilotId },
      select: { callsign: true, guest: true, career: true },
    });
    if (!pilot) throw absenceOf(pilotId);
    const { callsign, guest, career } = pilot;
    const { missions, wins, kills, deaths, shots, hits } = career ?? NO_TOTALS;
    const rules = this.library.current.careers;
    // Side by side, each finds in the cache the pages that the other has just read.
    const [nemesis, flights] = await Promise.all([
      this.flights.nemesisOf(pilotId),
      this.flights.of(pilotId),
    ]);
    return {
      pilotId,
      callsign,
      guest,
      isCounting,
      missions,
      wins,
      kills,
      deaths,
      rating: career?.rating ?? null,
      accuracy: shots > 0 ? hits / shots : null,
      worth: rules.renown,
      nemesis,
      ...rungOf(rules, { missions, wins, kills }),
      ...recordOf(rules, flights),
    };
  }

  /** Latest first. */
  async missions(pilotId: number, { limit, offset }: PageQuery): Promise<List<CareerMission>> {
    const { pilot, score, logbookEntry } = this.database;
    if ((await pilot.count({ where: { id: pilotId } })) === 0) throw absenceOf(pilotId);
    await isDoneInTime(this.logbook.settled());
    const mission = {
      select: {
        endedAt: true,
        createdAt: true,
        outline: true,
        voidReason: true,
        spool: { select: { missionId: true } },
        scores: { select: { position: true } },
      },
    } as const;
    const rows = await score.findMany({
      where: { pilotId, missionId: { in: await this.idsOf(pilotId, limit, offset) } },
      orderBy: [{ mission: { endedAt: 'desc' } }, { missionId: 'desc' }],
      include: { mission },
    });
    const entries = await logbookEntry.findMany({
      where: { pilotId, missionId: { in: rows.map(({ missionId }) => missionId) } },
    });
    const earlier = await logbookEntry.findMany({
      where: { pilotId, missions: { in: entries.map(({ missions }) => missions - 1) } },
    });

    const items = rows.map(({ missionId, mission, name, rank, ...row }): CareerMission => {
      const entry = entries.find((each) => each.missionId === missionId);
      const before = entry && earlier.find(({ missions }) => missions === entry.missions - 1);
      const { map, scenario } = outlineOf(mission);
      const { vehicle, score, kills, deaths } = row;
      return {
        missionId,
        map,
        scenario,
        vehicle,
        score,
        kills,
        deaths,
        endedAt: (mission.endedAt ?? mission.createdAt).toISOString(),
        callsign: name,
        place: rank,
        field: mission.scores.length,
        isWin: entry?.isWin ?? false,
        isVoid: mission.voidReason !== null,
        rating: entry ? ratingChangeOf(entry, before) : null,
        hasReplay: mission.spool !== null,
      };
    });
    return { items, total: await score.count({ where: { pilotId } }) };
  }

  /** A mission's own row is wide, so its end is read from the logbook wherever it can be. */
  private async idsOf(pilotId: number, limit: number, offset: number): Promise<number[]> {
    const rows = await this.database.$queryRaw<{ missionId: number }[]>`
      SELECT missionId FROM Score s LEFT JOIN LogbookEntry e USING (pilotId, missionId)
      WHERE s.pilotId = ${pilotId}
      ORDER BY coalesce(e.endedAt, (SELECT endedAt FROM Mission WHERE id = s.missionId)) DESC,
        missionId DESC
      LIMIT ${limit} OFFSET ${offset}`;
    return rows.map(({ missionId }) => missionId);
  }
}

function absenceOf(pilotId: number): NotFoundException {
  return new NotFoundException(
    `There is no pilot ${pilotId}. They may have been merged or deleted.`,
  );
}
