// Makes the storage of a console that a test has started fail, as it does at a venue.
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { execFileSync, spawnSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ConsoleProcess } from './console-process';

export type Mend = () => Promise<void> | void;

export const HAS_PRLIMIT = spawnSync('prlimit', ['--version']).status === 0;

const databaseOf = ({ dataDir }: ConsoleProcess): string => join(dataDir, 'podbay.db');

/** As a database browser does, with a change that nobody has saved. */
export async function lockDatabase(venue: ConsoleProcess): Promise<Mend> {
  const connection = await new PrismaBetterSqlite3({ url: databaseOf(venue) }).connect();
  await connection.executeScript('BEGIN IMMEDIATE');
  return () => connection.dispose();
}

/** The real disk keeps its room: the system refuses this one process's writes to any file. */
export function fillDisk({ pid }: ConsoleProcess): Mend {
  const limitTo = (bytes: string): void =>
    void execFileSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);
  limitTo('0');
  return () => limitTo('unlimited');
}

/** Overwrites the whole file, once all that was in its write-ahead log has moved there. */
export async function corruptDatabase(venue: ConsoleProcess): Promise<void> {
  const url = databaseOf(venue);
  const connection = await new PrismaBetterSqlite3({ url }).connect();
  await connection.executeScript('PRAGMA user_version = 0; PRAGMA wal_checkpoint(TRUNCATE)');
  await connection.dispose();
  writeFileSync(url, Buffer.alloc(statSync(url).size, 'junk'), { flag: 'r+' });
}
