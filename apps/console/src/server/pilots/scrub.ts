// Leaves nothing in the database's files of what pilots' rows once held.
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { Database } from '../database/database';

/**
 * Even with `secure_delete`, SQLite leaves copies behind as it moves rows between pages, and in its
 * log. So the table is written afresh; `VACUUM` would do the same to every spool.
 */
const REWRITE_PILOTS = `
  PRAGMA secure_delete = ON; PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY;
  BEGIN IMMEDIATE;
  CREATE TEMP TABLE Kept AS SELECT * FROM Pilot;
  DELETE FROM Pilot;
  INSERT INTO Pilot SELECT * FROM Kept;
  COMMIT;
  PRAGMA wal_checkpoint(TRUNCATE)`;

/** SQLite's wait for another program holds up every room. */
const LOCK_TIMEOUT_MS = 200;

/** On a connection of its own, so that nothing else runs without foreign keys. */
export async function scrubPilots(database: Database): Promise<void> {
  const url = database.guard.file;
  const connection = await new PrismaBetterSqlite3({ url, timeout: LOCK_TIMEOUT_MS }).connect();
  try {
    await connection.executeScript(REWRITE_PILOTS);
  } finally {
    await connection.dispose();
  }
}
