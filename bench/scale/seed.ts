// Makes the databases of the two venues: an empty one, and one that has been open for three years.
import { seededRandom } from '@podbay/sim';
import { mkdirSync } from 'node:fs';
import { openDatabase, type Database } from '../../apps/console/src/server/database/database';
import { guestRow, rosterRow } from '../../apps/console/src/server/pilots/pilot-keys';
import { keepNextDay } from '../../apps/console/src/server/reports/kept-days';
import { isGuest, outings, PILOTS, type Gathering } from './diary';
import { History, SETTING } from './history';
import { callsignOf, detailsOf } from './names';
import { BAY_IDS, furnish, SEATS } from './premises';
import { Rows } from './rows';

const MISSIONS_AT_ONCE = 500;
const NO_DETAILS = { name: null, email: null, experience: null, vehicle: null };

export type Size = 'empty' | 'large';

export async function seed(folder: string, size: Size): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const database = await openDatabase(folder);
  const timeZone = await furnish(database);
  if (size === 'large') {
    await database.$executeRaw`PRAGMA cache_size = -500000`;
    // Tables are written in no particular order. The console checks their references as it starts.
    await database.$executeRaw`PRAGMA foreign_keys = OFF`;
    await database.$executeRaw`BEGIN`;
    await addYears(database);
    await database.$executeRaw`COMMIT`;
    // The console would have added each day up as it ended.
    while (await keepNextDay(database, timeZone));
  }
  await database.$disconnect();
}

async function addYears(database: Database): Promise<void> {
  const random = seededRandom(1);
  const rows = new Rows(database);
  const history = new History(rows, random);
  let [pilots, parties] = [0, 0];
  for (const outing of outings(random)) {
    const { id, endedAt, pilotIds, party } = outing;
    while (pilots < Math.min(Math.max(...pilotIds), PILOTS)) addPilot(rows, ++pilots, endedAt);
    if (party && party.id > parties) addParty(rows, party, endedAt);
    parties = party?.id ?? parties;
    history.add(outing);
    if (id % MISSIONS_AT_ONCE === 0) await rows.write();
  }
  for (const entry of history.latestEntries.values()) {
    const { pilotId, mu, sigma, rating, missions, wins, kills, deaths, shots, hits, points } =
      entry;
    const totals = { missions, wins, kills, deaths, shots, hits, points };
    rows.add('Career', { pilotId, mu, sigma, rating, ...totals });
  }
  await rows.write();
}

function addPilot(rows: Rows, id: number, createdAt: Date): void {
  const row = isGuest(id) ? guestRow(callsignOf(id)) : rosterRow(detailsOf(id));
  const { callsign, callsignKey, guest, sortKey, searchKey } = row;
  const keys = { callsign, callsignKey, guest, sortKey, searchKey };
  rows.add('Pilot', { id, createdAt, ...keys, ...NO_DETAILS, ...row });
  rows.add('Pass', { code: String(id).padStart(12, 'A'), pilotId: id });
}

function addParty(rows: Rows, party: Gathering, createdAt: Date): void {
  const { id, flightsEach } = party;
  const plan = { ...SETTING, map: 'grass', rated: true, fillTo: 0, botSkill: 'standard' };
  rows.add('Party', { id, name: `Party ${id}`, flightsEach, plan, createdAt });
  for (const pilotId of party.pilotIds) rows.add('PartyMember', { partyId: id, pilotId });
  if (!party.isLeague) return;
  const points = [10, 8, 6, 5, 4, 3, 2, 1];
  rows.add('League', { partyId: id, points, finalists: SEATS, bayIds: BAY_IDS });
}
