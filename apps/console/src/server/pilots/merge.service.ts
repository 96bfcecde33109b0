// Makes one pilot of several who are the same person.
import { BadRequestException, ConflictException, Injectable } from '@nestjs/common';
import type { Pilot } from '@podbay/formats';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { Logbook } from '../logbook/logbook.service';
import { markMissionsOf } from '../logbook/stale';
import { rosterRow, type RosterRow } from './pilot-keys';
import { PilotViews } from './pilot-views.service';

@Injectable()
export class MergeService {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly views: PilotViews,
    private readonly logbook: Logbook,
  ) {}

  /** The pilot keeps their own details, and takes any that they lack from the duplicates. */
  merge(id: number, duplicateIds: number[]): Promise<Pilot> {
    return this.turns.change(async () => {
      const kept = await this.views.one(id);
      if (kept.guest)
        throw new ConflictException(`${kept.callsign} is a guest. Register them first.`);
      const duplicates = await this.check(kept, duplicateIds);
      const first = <Key extends keyof Pilot>(key: Key): Pilot[Key] | undefined =>
        [kept, ...duplicates].find((pilot) => pilot[key] !== null)?.[key];
      const row = rosterRow({
        callsign: kept.callsign,
        name: first('name'),
        email: first('email'),
        experience: first('experience'),
        vehicle: first('vehicle'),
      });
      await this.absorb(id, duplicates, row);
      return this.views.one(id);
    });
  }

  /** The duplicates, if they can all be the same person as `kept`. */
  async check(kept: Pilot, duplicateIds: number[]): Promise<Pilot[]> {
    if (duplicateIds.includes(kept.id)) {
      throw new BadRequestException(`${kept.callsign} cannot be merged with themselves.`);
    }
    const duplicates = await Promise.all(
      [...new Set(duplicateIds)].map((id) => this.views.one(id)),
    );
    const pilots = [kept, ...duplicates];
    const crews = await this.database.crewMember.findMany({
      where: {
        pilotId: { in: pilots.map(({ id }) => id) },
        mission: { state: { not: 'aborted' } },
      },
    });
    const seated = new Map<number, number>();
    for (const { missionId, pilotId } of crews) {
      const pair = pilots.filter(({ id }) => id === pilotId || id === seated.get(missionId));
      if (pair.length > 1) {
        const callsigns = pair.map(({ callsign }) => callsign).join(' and ');
        throw new ConflictException(
          `${callsigns} are both in mission ${missionId}, so they cannot be one pilot.`,
        );
      }
      seated.set(missionId, pilotId);
    }
    return duplicates;
  }

  /** For a caller that holds a turn. Missions keep the callsigns that they were flown under. */
  async absorb(id: number, duplicates: Pilot[], row: RosterRow): Promise<void> {
    const { database } = this;
    const ids = duplicates.map((duplicate) => duplicate.id);
    const move = { where: { pilotId: { in: ids } }, data: { pilotId: id } };
    await database.$transaction([
      markMissionsOf(database, ids),
      database.score.updateMany(move),
      database.crewMember.updateMany(move),
      database.pass.updateMany(move),
      database.signUp.updateMany(move),
      // In a party that has more than one of them, one place stays and the rest go with their pilots.
      database.$executeRaw`UPDATE OR IGNORE PartyMember SET pilotId = ${id}
        WHERE pilotId IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`,
      database.pilot.deleteMany({ where: { id: { in: ids } } }),
      database.pilot.update({ where: { id }, data: row }),
    ]);
    await this.logbook.settled();
  }
}
