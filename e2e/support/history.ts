// Gives a running console results that nobody had to fly, by writing to its database.
import type { Recount } from '@podbay/formats';
import Sqlite from 'better-sqlite3';
import { join } from 'node:path';
import { vi } from 'vitest';
import type { ConsoleProcess } from './console-process';
import { PATIENCE } from './pages';

export interface Showing {
  /** Null for a bot. */
  pilotId: number | null;
  score: number;
  kills?: number;
  deaths?: number;
  /** By the victim's place in the list. */
  killsOf?: number[];
}

const OUTLINE = { map: 'grass', scenario: 'freeforall', time: 'day', weather: 'clear', length: 60 };

/** Each one's showings are best first. None has a spool, as after pruning. */
export function storeResults(venue: ConsoleProcess, results: readonly Showing[][]): Promise<void> {
  return edit(venue, (database) => {
    for (const showings of results) insertResult(database, showings, new Date());
  });
}

/** Makes guests of the bots that flew a mission, each of whom had flown once before, and lost. */
export function enlistBots(venue: ConsoleProcess, missionId: number): Promise<void> {
  return edit(venue, (database) => {
    const guests = database.prepare<[number], { pilotId: number; score: number }>(`
      INSERT INTO Pilot (callsign, guest, sortKey, searchKey)
      SELECT name, TRUE, name, name FROM Score WHERE missionId = ? RETURNING id pilotId, 0 score`);
    const showings = [{ pilotId: null, score: 100 }, ...guests.all(missionId)];
    insertResult(database, showings, new Date('2020-01-01'));
    database.exec(`
      UPDATE Score SET bot = FALSE, pilotId = (SELECT max(id) FROM Pilot WHERE callsign = Score.name)
      WHERE missionId = ${missionId};
      UPDATE Mission SET rated = TRUE WHERE id = ${missionId}`);
  });
}

function insertResult(database: Sqlite.Database, showings: readonly Showing[], at: Date): void {
  const outline = JSON.stringify({ ...OUTLINE, hosts: [], warnings: [] });
  const mission = database.prepare(`
    INSERT INTO Mission (state, egg, outline, rated, endedAt) VALUES ('finished', '', ?, TRUE, ?)`);
  const { lastInsertRowid } = mission.run(outline, at.toISOString().replace('Z', '+00:00'));
  const scores = database.prepare(`
    INSERT INTO Score (missionId, position, rank, name, pilotId, bot, score, kills, deaths, killsOf,
      damageDealt, damageTaken, vehicle, color)
    SELECT ?, key, key + 1, 'Seat ' || key, value ->> 'pilotId', value ->> 'pilotId' IS NULL,
      value ->> 'score', coalesce(value ->> 'kills', 0), coalesce(value ->> 'deaths', 0),
      value -> 'killsOf', 0, 0, 'warden', '#d8432f'
    FROM json_each(?)`);
  scores.run(lastInsertRowid, JSON.stringify(showings));
}

/** Then it has the ratings counted again, as an admin would after editing by hand. */
async function edit(
  venue: ConsoleProcess,
  change: (database: Sqlite.Database) => void,
): Promise<void> {
  const database = new Sqlite(join(venue.dataDir, 'podbay.db'));
  database.transaction(change).immediate(database);
  database.close();
  await venue.call('POST', 'ratings/recount');
  const isCounted = async () =>
    (await venue.call<Recount>('GET', 'ratings/recount')).missionsLeft === 0;
  await vi.waitUntil(isCounted, PATIENCE);
}
