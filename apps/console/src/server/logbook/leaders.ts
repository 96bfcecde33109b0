// The two orders of the leaderboard, as they are read from the logbook.
import type { LeaderboardRow, List, PageQuery } from '@podbay/formats';
import type { Database } from '../database/database';

export type Leader = Omit<LeaderboardRow, 'callsign' | 'pilotId'> & { pilotId: number };

/** A day's or a week's: by wins, then points, then rating. Both ends of the span are in it. */
export async function leadersBetween(database: Database, from: Date, to: Date): Promise<Leader[]> {
  // Beside a lone `max`, SQLite takes the rating from the row that has it: the pilot's latest.
  const [row] = await database.$queryRaw<{ leaders: string }[]>`
    SELECT json_group_array(json_object('pilotId', pilotId, 'rating', rating, 'missions', flown,
      'wins', won, 'kills', killed, 'points', scored) ORDER BY won DESC, scored DESC, rating DESC, pilotId) leaders
    FROM (
      SELECT pilotId, rating, max(missions), count(*) flown,
        sum(isWin) won, sum(ownKills) killed, sum(ownPoints) scored
      FROM LogbookEntry WHERE endedAt BETWEEN ${from} AND ${to} GROUP BY +pilotId)`;
  return JSON.parse(row?.leaders ?? '[]') as Leader[];
}

/**
 * By rating, and then by missions. The few pilots who have flown since `until` are placed by their
 * entries, and all the rest by the index of careers.
 */
export async function leadersOfAllTime(
  database: Database,
  { limit, offset }: PageQuery,
  until: Date,
): Promise<List<Leader>> {
  const items = await database.$queryRaw<Leader[]>`
    WITH late AS MATERIALIZED (SELECT DISTINCT +pilotId id FROM LogbookEntry WHERE endedAt > ${until}),
    page AS (
      SELECT pilotId, rating, missions FROM Career WHERE +pilotId NOT IN late
      UNION ALL
      SELECT pilotId, rating, missions FROM late JOIN LogbookEntry entry ON entry.rowid = (
        SELECT rowid FROM LogbookEntry WHERE pilotId = late.id AND endedAt <= ${until}
        ORDER BY endedAt DESC, missionId DESC LIMIT 1)
      ORDER BY rating DESC, missions DESC, pilotId LIMIT ${limit} OFFSET ${offset})
    SELECT entry.pilotId, entry.rating, entry.missions, wins, kills, points
    FROM page JOIN LogbookEntry entry ON entry.rowid = (
      SELECT rowid FROM LogbookEntry WHERE pilotId = page.pilotId AND endedAt <= ${until}
      ORDER BY endedAt DESC, missionId DESC LIMIT 1)
    ORDER BY entry.rating DESC, entry.missions DESC, entry.pilotId`;
  const [count] = await database.$queryRaw<{ total: bigint }[]>`
    SELECT (SELECT count(*) FROM Career) -
      (SELECT count(*) FROM LogbookEntry WHERE endedAt > ${until} AND missions = 1) total`;
  return { items, total: Number(count?.total ?? 0) };
}
