// For the roster's tests: missions that were flown, without the wait.
import { itemAt, type List, type MissionView, type Pilot } from '@podbay/formats';
import { openDatabase, type Database } from '../database/database';
import { pod } from '../testing/eggs';
import type { TestConsole } from '../testing/test-console';

const SCORE = {
  bot: false,
  rank: 1,
  score: 100,
  kills: 0,
  deaths: 0,
  damageDealt: 0,
  damageTaken: 0,
};

export async function inDatabase<T>(
  venue: TestConsole,
  job: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await openDatabase(venue.dataDir);
  return job(database).finally(() => database.$disconnect());
}

/** Stores a finished mission of these callsigns, and gives the id of the first one's pilot. */
export async function flown(
  venue: TestConsole,
  callsigns: string[],
  endedAt = new Date(),
): Promise<number> {
  const hosts = callsigns.map((name, seat) => ({
    ...pod({ address: `pod-${seat}` }, name),
    experience: 'veteran',
  }));
  const mission = await venue.must<MissionView>('POST missions', {
    map: 'grass',
    scenario: 'freeforall',
    hosts,
  });
  const scores = mission.hosts.map(({ callsign, pilotId }, position) => ({
    ...SCORE,
    position,
    pilotId,
    name: callsign ?? '',
    vehicle: 'warden',
    color: 'red',
  }));
  await inDatabase(venue, (database) =>
    database.mission.update({
      where: { id: mission.id },
      data: {
        state: 'finished',
        launchedAt: endedAt,
        endedAt,
        scores: { createMany: { data: scores } },
        stale: { create: { endedAt } },
      },
    }),
  );
  return itemAt(
    scores.flatMap(({ pilotId }) => pilotId ?? []),
    0,
  );
}

export async function pilotsAt<T = Pilot>(venue: TestConsole, path: string): Promise<T[]> {
  return (await venue.must<List<T>>(`GET ${encodeURI(path)}`)).items;
}
