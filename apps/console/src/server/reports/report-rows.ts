// What the report reads from the database. It is SQL because a year is too many rows to map.
import type { Database } from '../database/database';
import { Prisma, type Mission } from '../database/generated/client';
import { MIN_FLOWN_SECONDS } from '../spools/spools.service';

export interface FinishedMission extends Pick<
  Mission,
  'bayId' | 'outline' | 'createdAt' | 'startsAt' | 'voidReason'
> {
  launchedAt: Date;
  endedAt: Date;
  durationSeconds: number;
  pilotIds: number[];
}

/**
 * A mission `m` that flew to its end in one of the venue's bays. Once a bay has been deleted, its
 * missions are told from drills and trials by being rated. The `+` keeps SQLite off the index of
 * states, which would have it read every finished mission.
 */
const FINISHED = Prisma.sql`+m.state = 'finished' AND m.durationSeconds >= ${MIN_FLOWN_SECONDS}
  AND coalesce((SELECT kind = 'venue' FROM Bay WHERE id = m.bayId), m.rated)`;

/** In the order of their launches. Void ones are included, since they held their bays. */
export async function missionsLaunched(
  database: Database,
  { from, until }: { from: Date; until: Date },
): Promise<FinishedMission[]> {
  const rows = await database.$queryRaw<(Omit<FinishedMission, 'pilotIds'> & { ids: string })[]>`
    SELECT bayId, outline, createdAt, startsAt, voidReason, launchedAt, endedAt, durationSeconds,
      (SELECT json_group_array(pilotId) FROM Score WHERE missionId = m.id AND +pilotId NOT NULL) ids
    FROM Mission m WHERE launchedAt >= ${from} AND launchedAt < ${until} AND ${FINISHED}
    ORDER BY launchedAt`;
  return rows.map(({ ids, ...row }) => ({ ...row, pilotIds: JSON.parse(ids) as number[] }));
}

/** Those of the pilots who had flown by then. */
export async function flownBefore(
  database: Database,
  pilotIds: number[],
  instant: Date,
): Promise<number[]> {
  const rows = await database.$queryRaw<{ id: bigint }[]>`
    SELECT pilot.value id FROM json_each(${JSON.stringify(pilotIds)}) pilot WHERE EXISTS (
      SELECT 1 FROM Score s CROSS JOIN Mission m ON m.id = s.missionId
      WHERE s.pilotId = pilot.value AND m.launchedAt < ${instant}
        AND m.voidReason IS NULL AND ${FINISHED})`;
  return rows.map(({ id }) => Number(id));
}
