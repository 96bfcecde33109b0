// Marks the missions that must be counted again. A mark goes in the same transaction as the change
// that calls for it, so that a kill cannot part them.
import type { Prisma } from '../database/generated/client';

type Writer = Prisma.TransactionClient;
type Marking = Prisma.PrismaPromise<number>;

/** Its result has changed, or whether it counts. */
export function markMission(writer: Writer, id: number): Marking {
  return markMissions(writer, id, id);
}

/** Those that have finished, from one number to another. */
export function markMissions(writer: Writer, firstId: number, lastId: number): Marking {
  return writer.$executeRaw`INSERT OR REPLACE INTO StaleMission (missionId, endedAt)
    SELECT id, endedAt FROM Mission
    WHERE id BETWEEN ${firstId} AND ${lastId} AND +state = 'finished' AND endedAt NOT NULL`;
}

/** Call it before they are deleted. A mission of theirs with no entry is marked, or does not count. */
export function markMissionsOf(writer: Writer, pilotIds: readonly number[]): Marking {
  return writer.$executeRaw`INSERT OR IGNORE INTO StaleMission (missionId, endedAt)
    SELECT missionId, endedAt FROM LogbookEntry
    WHERE pilotId IN (SELECT value FROM json_each(${JSON.stringify(pilotIds)}))`;
}

/** Where an entry has come, changed or gone. The time is the database's own text. */
export interface Place {
  pilotId: number;
  endedAt: string;
}

/** Each pilot's next mission was counted from what stood at that place. */
export function markNext(writer: Writer, missionId: number, places: readonly Place[]): Marking {
  return writer.$executeRaw`INSERT OR IGNORE INTO StaleMission (missionId, endedAt)
    SELECT next.missionId, next.endedAt FROM json_each(${JSON.stringify(places)}) place
    JOIN LogbookEntry next ON next.rowid = (
      SELECT rowid FROM LogbookEntry
      WHERE pilotId = place.value ->> 'pilotId'
        AND (endedAt, missionId) > (place.value ->> 'endedAt', ${missionId})
      ORDER BY endedAt, missionId LIMIT 1)`;
}

/** Taking them in order, no mission is counted twice. */
export async function oldestStale(reader: Writer): Promise<number | undefined> {
  const [oldest] = await reader.$queryRaw<{ missionId: number }[]>`
    SELECT missionId FROM StaleMission ORDER BY endedAt, missionId LIMIT 1`;
  return oldest?.missionId;
}
