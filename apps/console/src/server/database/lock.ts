// Keeps a second console out of a data folder. The lock is SQLite's, which the operating system
// releases however the process ends, so none is ever left stale.
import { InputError } from '@podbay/formats';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { mkdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { storageFaultOf } from '../storage/faults';

type Unlock = () => Promise<void>;

/** @throws InputError when another console has the folder, or it cannot be written. */
export async function lockDataFolder(dataDir: string): Promise<Unlock> {
  const file = fileIn(dataDir, 'console.lock');
  try {
    return await lock(file).catch((error: unknown) => {
      if (storageFaultOf(error) !== 'corrupt') throw error;
      // It holds nothing, so whatever is in it is damage.
      truncateSync(file);
      return lock(file);
    });
  } catch (error) {
    if (storageFaultOf(error) === 'locked') {
      throw new InputError(
        `another console is running on ${dataDir}; stop it, or give this one its own --data and --port`,
      );
    }
    const advice = 'check that this user may write to the data folder';
    throw new InputError(`cannot take the lock (${(error as Error).message}); ${advice}`, { file });
  }
}

async function lock(url: string): Promise<Unlock> {
  const connection = await new PrismaBetterSqlite3({ url, timeout: 0 }).connect();
  try {
    await connection.executeScript('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    await connection.dispose();
    throw error;
  }
  return () => connection.dispose();
}

/** It makes the folder if need be. @throws InputError */
export function fileIn(dataDir: string, name: string): string {
  try {
    // It holds pilots' personal details.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot make a data folder here (${code}); choose another with --data`, {
      file: dataDir,
    });
  }
  return join(dataDir, name);
}
