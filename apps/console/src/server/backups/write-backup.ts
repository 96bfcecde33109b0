// Writes a data folder's backup. It needs no Prisma client and no particular schema, so it serves
// before a migration too, and the console may be running.
import { InputError } from '@podbay/formats';
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, realpathSync, statSync } from 'node:fs';
import { copyFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { create } from 'tar';
import { readVersion } from '../../shipped';
import { ContentFolder } from '../content/content-folder';
import { CONTENT_FOLDER, DATABASE_FILE } from '../core/data-folder';
import { databaseBytes } from '../core/file-size';
import { storageFaultOf } from '../storage/faults';
import { BACKUP_VERSION, LOOSE_FILES, MANIFEST_FILE, type Manifest } from './manifest';
import { folderOf, pathFor } from './shelf';
import { assertSound, copyPages, runSqlite, SqliteError } from './sqlite-process';
import { finishRestore } from './swap';
import { assertRoom, discard, flush, makeWorkspace, plainly, type BackupWatch } from './workspace';

const READ_BYTES = 1024 * 1024;

class DamagedDatabase extends InputError {}

/**
 * The file has its name only once it is whole, and its folder must exist.
 * @throws InputError when the database is missing or damaged, or the disk is short of room.
 */
export async function writeBackup(
  dataDir: string,
  file: string,
  watch: BackupWatch = {},
): Promise<Manifest> {
  try {
    return await write(dataDir, file, watch);
  } catch (error) {
    throw plainly(error, 'write the backup');
  }
}

/** Damage that the venue can fly with must not stop an update, so then the file is kept as it is. */
export async function backUpBefore(dataDir: string, migration: string): Promise<void> {
  try {
    await writeBackup(dataDir, await pathFor(dataDir, 'update', migration));
  } catch (error) {
    if (!(error instanceof DamagedDatabase)) throw error;
    const copy = join(folderOf(dataDir), `damaged-before-${migration}.db`);
    await copyPages(join(dataDir, DATABASE_FILE), copy);
  }
}

async function write(dataDir: string, file: string, watch: BackupWatch): Promise<Manifest> {
  finishRestore(dataDir);
  const database = resolve(dataDir, DATABASE_FILE);
  if (!existsSync(database)) {
    throw new InputError('there is no Podbay database here; check --data', { file: dataDir });
  }
  // A slip of the keyboard must not put an archive in the place of the database, or of a device.
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing && (!existing.isFile() || realpathSync(file).startsWith(realpathSync(database)))) {
    throw new InputError('a backup cannot take the place of this; name a new file', { file });
  }
  // Beside the backup, so that a full data disk can still be backed up to another.
  const workspace = await makeWorkspace(dirname(resolve(file)));
  try {
    const [content, copy] = [new ContentFolder(dataDir), new ContentFolder(workspace)];
    const bytes = (await databaseBytes(database)) + (await content.totalBytes());
    // The copy and its archive are there together.
    await assertRoom(workspace, 2 * bytes, file);
    // Both before the database and after it, since a pack may be removed or added meanwhile.
    await content.copyTo(copy, watch.signal);
    const takenAt = new Date().toISOString();
    watch.onProgress?.('Copying the database');
    await snapshot(database, join(workspace, DATABASE_FILE), watch.signal);
    await content.copyTo(copy, watch.signal);
    const loose = LOOSE_FILES.filter((name) => existsSync(join(dataDir, name)));
    for (const name of loose) await copyFile(join(dataDir, name), join(workspace, name));

    const copied = (await copy.hashes()).map((sha256) => `${CONTENT_FOLDER}/${sha256}`);
    const files: Manifest['files'] = [];
    for (const name of [DATABASE_FILE, ...loose, ...copied]) {
      files.push(await describe(workspace, name, watch.signal));
    }
    const manifest = { podbayBackup: BACKUP_VERSION, podbay: readVersion(), takenAt, files };
    await rename(await pack(workspace, manifest, watch), file);
    return manifest;
  } finally {
    await discard(workspace);
  }
}

/** One moment of the database, checked, so that a damaged one never takes a sound backup's place. */
async function snapshot(database: string, copy: string, signal?: AbortSignal): Promise<void> {
  try {
    await runSqlite(database, [['VACUUM INTO ?', copy]], signal);
    await assertSound(copy, signal);
  } catch (error) {
    if (!(error instanceof SqliteError)) throw error;
    const [reason, place] = [`cannot copy the database: ${error.message}`, { file: database }];
    if (storageFaultOf(error) !== 'corrupt') throw new InputError(reason, place);
    throw new DamagedDatabase(`${reason}; no backup can be taken until one is restored`, place);
  }
}

async function describe(
  workspace: string,
  name: string,
  signal?: AbortSignal,
): Promise<Manifest['files'][number]> {
  const path = join(workspace, name);
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { highWaterMark: READ_BYTES }), hash, { signal });
  return { name, bytes: statSync(path).size, sha256: hash.digest('hex') };
}

async function pack(
  workspace: string,
  manifest: Manifest,
  { signal, onProgress }: BackupWatch,
): Promise<string> {
  await writeFile(join(workspace, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
  const names = [MANIFEST_FILE, ...manifest.files.map(({ name }) => name)];
  const totalBytes = manifest.files.reduce((sum, { bytes }) => sum + bytes, 0);
  const archive = join(workspace, 'archive');
  // Spools are compressed already. Node's gzip works off the thread, as the tar library's does not.
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: READ_BYTES });
  const packing = pipeline(
    create({ cwd: workspace, portable: true, maxReadSize: READ_BYTES }, names),
    gzip,
    createWriteStream(archive, { mode: 0o600 }),
    { signal },
  );
  gzip.on('data', () => {
    onProgress?.(`Packing: ${Math.min(100, Math.floor((100 * gzip.bytesWritten) / totalBytes))}%`);
  });
  await packing;
  await flush(archive);
  return archive;
}
