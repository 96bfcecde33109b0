// Reads through a pilot's whole logbook, a stretch at a time, so that missions in flight get their turns.
import { Injectable } from '@nestjs/common';
import type { PilotCareer } from '@podbay/formats';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Database } from '../database/database';
import { Prisma, type LogbookEntry } from '../database/generated/client';
import type { Flight } from './record';

const STRETCH_MISSIONS = 500;
const RECENT_MISSIONS = 200;

/** The first and the last of some missions' ids. */
type Stretch = [from: number, to: number];
/** Prisma takes several times as long over rows as SQLite and the parser do over their JSON. */
type Packed = [{ json: string }];

const inOrder = (a: Flight, b: Flight): number => a.totals.missions - b.totals.missions;

@Injectable()
export class Flights {
  constructor(private readonly database: Database) {}

  /** In the order that they were flown. */
  async of(pilotId: number): Promise<Flight[]> {
    const flights = await this.gather<Flight>(pilotId, ([from, to]) =>
      this.pack(Prisma.sql`e.pilotId = ${pilotId} AND e.missionId BETWEEN ${from} AND ${to}`),
    );
    return flights.sort(inOrder);
  }

  /** The same, but only the last few up to an entry's own. */
  async leadingTo({ pilotId, missionId }: LogbookEntry): Promise<Flight[]> {
    const [{ json }] = await this.pack(Prisma.sql`e.rowid IN (
      SELECT rowid FROM LogbookEntry WHERE pilotId = ${pilotId} AND (endedAt, missionId) <= (
        SELECT endedAt, missionId FROM LogbookEntry
        WHERE pilotId = ${pilotId} AND missionId = ${missionId})
      ORDER BY endedAt DESC, missionId DESC LIMIT ${RECENT_MISSIONS})`);
    return (JSON.parse(json) as Flight[]).sort(inOrder);
  }

  /** Bots and teammates are nobody's nemesis. Of two who are level, it is the later to strike. */
  async nemesisOf(pilotId: number): Promise<PilotCareer['nemesis']> {
    const blows = await this.gather<[rivalId: number, losses: number]>(
      pilotId,
      ([from, to]) => this.database.$queryRaw<Packed>`
        SELECT json_group_array(json_array(rival.pilotId, rival.killsOf ->> e.position)) AS json
        FROM LogbookEntry e
        CROSS JOIN Score own ON own.missionId = e.missionId AND own.position = e.position
        CROSS JOIN Score rival ON rival.missionId = e.missionId AND rival.position != e.position
        WHERE e.pilotId = ${pilotId} AND e.missionId BETWEEN ${from} AND ${to}
          AND own.deaths > 0 AND rival.kills > 0 AND +rival.pilotId IS NOT NULL
          AND (own.team IS NULL OR rival.team IS NOT own.team)
          AND rival.killsOf ->> e.position > 0`,
    );
    const tolls = new Map<number, number>();
    let worst = { id: 0, losses: 0 };
    for (const [id, count] of blows) {
      const losses = (tolls.get(id) ?? 0) + count;
      tolls.set(id, losses);
      if (losses >= worst.losses) worst = { id, losses };
    }
    const { id, losses } = worst;
    const rival = await this.database.pilot.findUnique({
      where: { id },
      select: { callsign: true },
    });
    return rival && { pilotId: id, ...rival, losses, kills: await this.killsOf(pilotId, id) };
  }

  private pack(entries: Prisma.Sql): Promise<Packed> {
    return this.database.$queryRaw<Packed>`
      SELECT json_group_array(json_object(
        'missionId', e.missionId, 'endedAt', e.endedAt, 'rating', e.rating,
        'totals', json_object('missions', e.missions, 'wins', e.wins, 'kills', e.kills),
        'isWin', json(iif(e.isWin, 'true', 'false')), 'score', s.score, 'kills', s.kills,
        'deaths', s.deaths, 'damageDealt', s.damageDealt, 'shots', s.shots, 'hits', s.hits,
        'vehicle', s.vehicle, 'map', c.map, 'scenario', c.scenario)) AS json
      FROM LogbookEntry e
      CROSS JOIN Score s ON s.missionId = e.missionId AND s.position = e.position
      LEFT JOIN Card c ON c.missionId = e.missionId
      WHERE ${entries}`;
  }

  private async killsOf(pilotId: number, victimId: number): Promise<number> {
    const kills = await this.gather<number | null>(
      pilotId,
      ([from, to]) => this.database.$queryRaw<Packed>`
        SELECT json_group_array(own.killsOf ->> victim.position) AS json
        FROM LogbookEntry e
        CROSS JOIN LogbookEntry victim ON victim.missionId = e.missionId AND victim.pilotId = ${victimId}
        CROSS JOIN Score own ON own.missionId = e.missionId AND own.position = e.position
        CROSS JOIN Score theirs ON theirs.missionId = e.missionId AND theirs.position = victim.position
        WHERE e.pilotId = ${pilotId} AND e.missionId BETWEEN ${from} AND ${to}
          AND (own.team IS NULL OR theirs.team IS NOT own.team)`,
    );
    return kills.reduce<number>((sum, count) => sum + (count ?? 0), 0);
  }

  private async gather<T>(
    pilotId: number,
    read: (stretch: Stretch) => Promise<Packed>,
  ): Promise<T[]> {
    const [packed] = await this.database.$queryRaw<Packed>`
      SELECT json_group_array(missionId) AS json FROM LogbookEntry WHERE pilotId = ${pilotId}`;
    const ids = (JSON.parse(packed.json) as number[]).sort((a, b) => a - b);
    const parts: T[][] = [];
    while (ids.length > 0) {
      await nextTurn();
      const some = ids.splice(0, STRETCH_MISSIONS);
      const [{ json }] = await read([Math.min(...some), Math.max(...some)]);
      parts.push(JSON.parse(json) as T[]);
    }
    return parts.flat();
  }
}
