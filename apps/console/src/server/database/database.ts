// Opens the database in a data folder, making and migrating it first.
import { InputError } from '@podbay/formats';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { shippedPath } from '../../shipped';
import { GuardedSqlite } from '../storage/guarded-sqlite';
import { listBackups } from '../backups/shelf';
import { finishRestore } from '../backups/swap';
import { backUpBefore } from '../backups/write-backup';
import { DATABASE_FILE } from '../core/data-folder';
import { forgetDaysOnChange } from '../reports/forgetting';
import { storageFaultOf } from '../storage/faults';
import { PrismaClient } from './generated/client';
import { fileIn } from './lock';
import { migrate } from './migrate';

export class Database extends PrismaClient {
  constructor(readonly guard: GuardedSqlite) {
    super({ adapter: guard });
  }
}

/**
 * It is backed up before a migration, unless it has just come out of a backup.
 * @throws InputError when the file is not a database that this version can use.
 */
export async function openDatabase(
  dataDir: string,
  { isFromBackup = false } = {},
): Promise<Database> {
  finishRestore(dataDir);
  const file = fileIn(dataDir, DATABASE_FILE);
  const adapter = new PrismaBetterSqlite3({ url: file });
  const database = new Database(new GuardedSqlite(file));
  try {
    await migrate(adapter, shippedPath('prisma', 'migrations'), async (name) => {
      if (!isFromBackup) await backUpBefore(dataDir, name);
    });
    // What is deleted or replaced, such as an erased pilot's name, must not linger in the file.
    await database.$queryRaw`PRAGMA secure_delete = ON`;
    await database.guard.assertSound();
    await forgetDaysOnChange(database);
    return database;
  } catch (error) {
    await database.$disconnect();
    const advice = storageFaultOf(error) === 'corrupt' ? await adviseRestore(dataDir) : '';
    throw new InputError(`cannot open the database: ${(error as Error).message}${advice}`, {
      file,
    });
  }
}

async function adviseRestore(dataDir: string): Promise<string> {
  const [newest] = await listBackups(dataDir);
  const command = `podbay restore ${newest?.path ?? 'FILE'} --data ${dataDir}`;
  return newest
    ? `. It is damaged, and has been left as it is. Go back to the newest backup with: ${command}`
    : `. It is damaged, and no backup is in the usual places. With one from elsewhere, run: ${command}`;
}
