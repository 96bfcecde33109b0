// Pilots as routes give them, each with the gist of their record.
import { Injectable, NotFoundException } from '@nestjs/common';
import type { Pilot } from '@podbay/formats';
import { Database } from '../database/database';

@Injectable()
export class PilotViews {
  constructor(private readonly database: Database) {}

  async one(id: number): Promise<Pilot> {
    const [pilot] = await this.many([id]);
    if (!pilot) throw new NotFoundException(`There is no pilot ${id}.`);
    return pilot;
  }

  /** In the order given. */
  async many(ids: number[]): Promise<Pilot[]> {
    const rows = await this.database.pilot.findMany({
      where: { id: { in: ids } },
      omit: { callsignKey: true, sortKey: true, searchKey: true },
    });
    const records = await this.recordsOf(ids);
    return rows
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map((row) => {
        const record = records.find(({ pilotId }) => pilotId === row.id);
        return {
          ...row,
          missions: Number(record?.missions ?? 0),
          lastFlownAt: record ? new Date(record.endedAt).toISOString() : null,
          createdAt: row.createdAt.toISOString(),
        };
      });
  }

  private recordsOf(
    ids: number[],
  ): Promise<{ pilotId: number; missions: bigint; endedAt: string }[]> {
    return this.database.$queryRaw`
      SELECT pilotId, count(*) AS missions, max(coalesce(endedAt, createdAt)) AS endedAt
      FROM Score JOIN Mission ON Mission.id = missionId
      WHERE pilotId IN (SELECT value FROM json_each(${JSON.stringify(ids)})) AND voidReason IS NULL
      GROUP BY pilotId`;
  }
}
