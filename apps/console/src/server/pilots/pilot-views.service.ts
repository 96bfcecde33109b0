// Pilots as routes give them, each with the gist of their record.
import { Injectable, NotFoundException } from '@nestjs/common';
import { callsignKey, type Guest, type Pilot } from '@podbay/formats';
import { Library } from '../core/library';
import { Database } from '../database/database';
import { outlineOf, type OutlineHost } from '../missions/outline';

interface FlightRecord {
  pilotId: number;
  missions: bigint;
  endedAt: string;
}

interface LastCrew {
  own: OutlineHost | undefined;
  others: OutlineHost[];
}

@Injectable()
export class PilotViews {
  constructor(
    private readonly database: Database,
    private readonly library: Library,
  ) {}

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
    // Prisma cannot aggregate over a relation.
    const records = await this.database.$queryRaw<FlightRecord[]>`
      SELECT pilotId, count(*) AS missions, max(endedAt) AS endedAt
      FROM Score JOIN Mission ON Mission.id = missionId
      WHERE pilotId IN (SELECT value FROM json_each(${JSON.stringify(ids)})) AND voidReason IS NULL
      GROUP BY pilotId`;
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

  /** Where the roster gives no mech or experience, those of their last mission stand in. */
  async withHabits(pilot: Pilot): Promise<Pilot> {
    return this.fillHabits(pilot, await this.lastCrewOf(pilot.id));
  }

  async asGuest(pilot: Pilot): Promise<Guest> {
    const crew = await this.lastCrewOf(pilot.id);
    const flewWith = crew.others.flatMap(({ bot, callsign }) => (bot ? [] : (callsign ?? [])));
    return { ...this.fillHabits(pilot, crew), flewWith };
  }

  private async lastCrewOf(pilotId: number): Promise<LastCrew> {
    const member = await this.database.crewMember.findFirst({
      where: { pilotId },
      orderBy: [{ mission: { launchedAt: 'desc' } }, { missionId: 'desc' }],
      select: { callsignKey: true, mission: { select: { outline: true } } },
    });
    const hosts = member ? outlineOf(member.mission).hosts : [];
    const own = hosts.find(({ callsign }) => callsignKey(callsign ?? '') === member?.callsignKey);
    return { own, others: hosts.filter((host) => host !== own) };
  }

  private fillHabits(pilot: Pilot, { own }: LastCrew): Pilot {
    return {
      ...pilot,
      vehicle:
        this.library.offered('vehicles', pilot.vehicle) ??
        this.library.offered('vehicles', own?.vehicle),
      experience: pilot.experience ?? own?.experience ?? null,
    };
  }
}
