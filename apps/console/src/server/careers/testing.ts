// For the tests of careers: pilots and results that are stored without being flown.
import { ranked } from '@podbay/sim';
import type { Database } from '../database/database';
import type { Pilot, Score } from '../database/generated/client';
import { markMission } from '../logbook/stale';
import { BLANK_OUTLINE } from '../missions/outline';
import { guestRow } from '../pilots/pilot-keys';

export type Flyer = Pick<Pilot, 'id' | 'callsign'>;

/** With no pilot it is a bot. Kills and deaths follow from everyone's `killsOf`. */
export interface Showing extends Partial<
  Pick<Score, 'team' | 'vehicle' | 'shots' | 'hits' | 'damageDealt'>
> {
  pilot?: Flyer;
  score: number;
  killsOf?: number[];
}

export function storeGuest(database: Database, callsign: string): Promise<Flyer> {
  return database.pilot.create({ data: guestRow(callsign) });
}

/** It has no spool, as after pruning. Gives its id. */
export async function storeResult(
  database: Database,
  showings: readonly Showing[],
  endedAt = new Date(),
): Promise<number> {
  const rows = showings.map(({ pilot, killsOf = [], ...showing }, position) => ({
    vehicle: 'warden',
    color: '#d8432f',
    damageDealt: 0,
    damageTaken: 0,
    ...showing,
    position,
    pilotId: pilot?.id,
    name: pilot?.callsign ?? `Bot ${position}`,
    bot: !pilot,
    killsOf,
    kills: killsOf.reduce((sum, count) => sum + count, 0),
    deaths: showings.reduce((sum, other) => sum + (other.killsOf?.[position] ?? 0), 0),
  }));
  const { id } = await database.mission.create({
    data: {
      state: 'finished',
      rated: true,
      egg: '',
      outline: { ...BLANK_OUTLINE, map: 'grass', scenario: 'freeforall', warnings: [] },
      endedAt,
      scores: { createMany: { data: ranked(rows) } },
    },
  });
  await markMission(database, id);
  return id;
}

/** Makes guests of the bots that flew a mission, each of whom had flown once before, and lost. */
export async function enlist(database: Database, missionId: number): Promise<void> {
  const showings: Showing[] = [{ score: 100 }];
  for (const { position, name } of await database.score.findMany({ where: { missionId } })) {
    const pilot = await storeGuest(database, name);
    const data = { pilotId: pilot.id, bot: false };
    await database.score.updateMany({ where: { missionId, position }, data });
    showings.push({ pilot, score: 0 });
  }
  await storeResult(database, showings, new Date('2020-01-01'));
  await database.mission.update({ where: { id: missionId }, data: { rated: true } });
  await markMission(database, missionId);
}
