// Makes one mission's entries follow from its result and its pilots' earlier entries, and marks
// only the missions that were counted from an entry which this changed. So missions may be counted
// in any order: once none is marked, the logbook is what a recount from nothing gives.
import type { Prisma } from '../database/generated/client';
import { entriesOf, NO_TOTALS, type Entry, type Finisher } from './entries';
import { markNext, type Place } from './stale';

type Writer = Prisma.TransactionClient;

const TOTALS = Object.keys(NO_TOTALS);
const ENTRY = ['position', 'isWin', 'ownKills', 'ownPoints', ...TOTALS];

const list = (columns: string[], write: (name: string) => string): string =>
  columns.map(write).join();
const ifChanged = (columns: string[]): string => {
  const offered = list(columns, (name) => `excluded.${name}`);
  return `DO UPDATE SET (${columns.join()}) = (${offered}) WHERE (${columns.join()}) <> (${offered})`;
};

const COUNTS = "state = 'finished' AND rated AND voidReason IS NULL";
const PLACES = "RETURNING pilotId, endedAt || '' endedAt";

const DROP_ENTRIES = `
  DELETE FROM LogbookEntry AS entry WHERE missionId = ? AND NOT EXISTS (
    SELECT 1 FROM Mission CROSS JOIN Score ON Score.missionId = Mission.id
    WHERE Mission.id = entry.missionId AND ${COUNTS}
      AND Mission.endedAt = entry.endedAt AND +Score.pilotId = entry.pilotId)
  ${PLACES}`;

const READ_FINISHERS = `
  SELECT position, pilotId, team, bot, rank, score, kills, deaths, shots, hits, (
    SELECT json_object(${list(TOTALS, (name) => `'${name}', entry.${name}`)}) FROM LogbookEntry entry
    WHERE entry.pilotId = Score.pilotId
      AND (entry.endedAt, entry.missionId) < (Mission.endedAt, Mission.id)
    ORDER BY entry.endedAt DESC, entry.missionId DESC LIMIT 1) before
  FROM Mission CROSS JOIN Score ON Score.missionId = Mission.id
  WHERE Mission.id = ? AND ${COUNTS} AND Mission.endedAt NOT NULL ORDER BY position`;

const STORE_ENTRIES = `
  INSERT INTO LogbookEntry (pilotId, missionId, endedAt, ${ENTRY.join()})
  SELECT value ->> 'pilotId', Mission.id, endedAt, ${list(ENTRY, (name) => `value ->> '${name}'`)}
  FROM Mission, json_each(?) WHERE Mission.id = ?
  ON CONFLICT ${ifChanged(ENTRY)}
  ${PLACES}`;

const STORE_CAREERS = `
  INSERT INTO Career (pilotId, ${TOTALS.join()})
  SELECT pilotId, ${TOTALS.join()} FROM json_each(?) pilot
  JOIN LogbookEntry latest ON latest.rowid = (
    SELECT rowid FROM LogbookEntry WHERE pilotId = pilot.value
    ORDER BY endedAt DESC, missionId DESC LIMIT 1)
  WHERE TRUE ON CONFLICT ${ifChanged(TOTALS)}`;

/** `writer` is a transaction's. */
export async function countMission(writer: Writer, id: number): Promise<void> {
  const dropped = await writer.$queryRawUnsafe<Place[]>(DROP_ENTRIES, id);
  const entries = entriesOf(await readFinishers(writer, id));
  const changed = await storeEntries(writer, id, entries);
  await markNext(writer, id, [...dropped, ...changed]);

  const pilotIds = [...dropped, ...entries].map(({ pilotId }) => pilotId);
  await writer.$executeRawUnsafe(STORE_CAREERS, JSON.stringify(pilotIds));
  if (dropped.length > 0) {
    await writer.career.deleteMany({
      where: { pilotId: { in: pilotIds }, pilot: { logbook: { none: {} } } },
    });
  }
  await writer.$executeRaw`DELETE FROM StaleMission WHERE missionId = ${id}`;
}

/** None, if the mission does not count. */
async function readFinishers(writer: Writer, id: number): Promise<Finisher[]> {
  type Row = Omit<Finisher, 'before'> & { before: string | null };
  const rows = await writer.$queryRawUnsafe<Row[]>(READ_FINISHERS, id);
  return rows.map((row) => ({
    ...row,
    before: JSON.parse(row.before ?? 'null') as Finisher['before'],
  }));
}

/** Gives the places of those that were not there already, as they are. */
function storeEntries(writer: Writer, id: number, entries: Entry[]): Promise<Place[]> {
  return writer.$queryRawUnsafe<Place[]>(STORE_ENTRIES, JSON.stringify(entries), id);
}
