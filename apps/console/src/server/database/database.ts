// Opens the database in a data folder, making and migrating it first.
import { InputError } from '@podbay/formats';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { shippedPath } from '../../shipped';
import { GuardedSqlite } from '../storage/guarded-sqlite';
import { finishRestore } from '../backups/swap';
import { PrismaClient } from './generated/client';
import { migrate } from './migrate';

export class Database extends PrismaClient {
  constructor(readonly guard: GuardedSqlite) {
    super({ adapter: guard });
  }
}

/** @throws InputError when the file is not a database that this version can use. */
export async function openDatabase(dataDir: string): Promise<Database> {
  finishRestore(dataDir);
  const file = fileIn(dataDir, 'podbay.db');
  const adapter = new PrismaBetterSqlite3({ url: file });
  try {
    await migrate(adapter, shippedPath('prisma', 'migrations'));
  } catch (error) {
    throw new InputError(`cannot open the database: ${(error as Error).message}`, { file });
  }
  const database = new Database(new GuardedSqlite(file));
  // What is deleted or replaced, such as an erased pilot's name, must not linger in the file.
  await database.$queryRaw`PRAGMA secure_delete = ON`;
  return database;
}

/**
 * Keeps a second console out of the folder, and gives the function that lets go. The lock is
 * SQLite's, which the operating system releases however the process ends.
 */
export async function lockDataFolder(dataDir: string): Promise<() => Promise<void>> {
  const url = fileIn(dataDir, 'console.lock');
  const lock = await new PrismaBetterSqlite3({ url, timeout: 0 }).connect();
  try {
    await lock.executeScript('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch {
    await lock.dispose();
    throw new InputError(
      `another console is running on ${dataDir}; stop it, or give this one its own --data and --port`,
    );
  }
  return () => lock.dispose();
}

function fileIn(dataDir: string, name: string): string {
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
