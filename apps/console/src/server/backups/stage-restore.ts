// The first half of a restore, which changes nothing: a backup is unpacked beside the data, checked,
// migrated and made ready to swap in.
import { InputError, type Restored } from '@podbay/formats';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { DATABASE_FILE } from '../core/data-folder';
import { openDatabase, type Database } from '../database/database';
import { settle } from './settle';
import { assertSound, SqliteError } from './sqlite-process';
import { finishRestore, incomingOf } from './swap';
import { unpack } from './unpack';
import { discard, flush, makeWorkspace, plainly, type BackupWatch } from './workspace';

export interface RestoreRequest extends BackupWatch {
  /** What to call the backup. */
  file: string;
  open: () => Readable;
  /** For the log of who did what. */
  who: string;
}

export interface StagedRestore {
  /** The caller's, to swap in or to discard. */
  workspace: string;
  restored: Restored;
  hasAdmin: boolean;
}

/** @throws InputError for a backup that is damaged, or that this version cannot use. */
export async function stageRestore(
  dataDir: string,
  request: RestoreRequest,
): Promise<StagedRestore> {
  const { file, who, signal } = request;
  finishRestore(dataDir);
  const workspace = await makeWorkspace(dataDir);
  const incoming = incomingOf(workspace);
  try {
    await mkdir(incoming);
    const { takenAt, files } = await unpack(request.open(), file, incoming, request);
    request.onProgress?.('Checking the database');
    const database = await openChecked(incoming, request);
    const what = `Restored the backup ${file}, which was taken at ${takenAt}`;
    const { hasAdmin, ...counts } = await settle(database, { incoming, dataDir, who, what })
      .then(() => takeStock(database))
      .finally(() => database.$disconnect());
    for (const { name } of files) await flush(join(incoming, name));
    signal?.throwIfAborted();
    return { workspace, restored: { takenAt, ...counts }, hasAdmin };
  } catch (error) {
    await discard(workspace);
    throw plainly(error, `restore ${file}`);
  }
}

async function openChecked(incoming: string, { file, signal }: RestoreRequest): Promise<Database> {
  try {
    await assertSound(join(incoming, DATABASE_FILE), signal);
    return await openDatabase(incoming, { isFromBackup: true });
  } catch (error) {
    if (error instanceof InputError) throw new InputError(error.reason, { file });
    if (!(error instanceof SqliteError)) throw error;
    throw new InputError(`the backup's database is damaged: ${error.message}`, { file });
  }
}

async function takeStock(
  database: Database,
): Promise<Omit<Restored, 'takenAt'> & { hasAdmin: boolean }> {
  return {
    pilots: await database.pilot.count({ where: { guest: false } }),
    missions: await database.mission.count({ where: { state: 'finished' } }),
    spools: await database.card.count({ where: { prunedAt: null } }),
    hasAdmin: (await database.user.count({ where: { role: 'admin' } })) > 0,
  };
}
