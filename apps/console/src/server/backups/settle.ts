// Fits a restored database to the data folder that it is about to move into.
import { link, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { logRow } from '../audit/log-row';
import { ContentFolder } from '../content/content-folder';
import { DATABASE_FILE, JOURNALS_FOLDER, TAPES_FOLDER } from '../core/data-folder';
import { fileBytes } from '../core/file-size';
import type { Database } from '../database/database';
import { RELEASED } from '../running/casting';
import { tapeFileOf } from '../tapes/tape-files';
import { givenUp } from '../webhooks/policy';
import { runSqlite } from './sqlite-process';
import { replacedFolders } from './swap';

export interface Move {
  incoming: string;
  dataDir: string;
  /** For the log of who did what. */
  who: string;
  what: string;
}

export async function settle(database: Database, move: Move): Promise<void> {
  // Somebody may have signed out since, or been removed.
  await database.session.deleteMany();
  // Their receivers may have had them since, and later news too.
  await database.delivery.updateMany({
    where: { state: 'waiting' },
    data: givenUp('A backup was restored'),
  });
  await abortLostFlights(database, move);
  await keepMissionNumbers(database, move);
  await keepTapes(database, move);
  // A journal may name assets that came after the backup. The console sweeps the rest away.
  await new ContentFolder(move.dataDir).copyTo(new ContentFolder(move.incoming));
  await database.logEntry.create({ data: logRow(move.who, move.what) });
}

/** A mission that was in flight at the time can go on only from its journal. */
async function abortLostFlights(database: Database, { dataDir }: Move): Promise<void> {
  const flights = await database.mission.findMany({
    where: { state: { in: ['running', 'paused'] } },
    select: { id: true, launchedAt: true },
  });
  for (const { id, launchedAt } of flights) {
    if ((await fileBytes(join(dataDir, JOURNALS_FOLDER, `${id}.journal`))) !== undefined) continue;
    await database.station.updateMany({ where: { missionId: id }, data: RELEASED });
    await database.mission.updateMany({
      where: { id },
      data: { state: 'aborted', heldByOperator: false, endedAt: launchedAt },
    });
  }
}

/** Score sheets and review stations remember the missions flown since, so none is numbered again. */
async function keepMissionNumbers(database: Database, { dataDir }: Move): Promise<void> {
  const query = "SELECT seq FROM sqlite_sequence WHERE name = 'Mission'";
  // The database that is being replaced may well be missing or corrupt.
  const answers = await runSqlite(join(dataDir, DATABASE_FILE), [[query]]).catch(() => []);
  const [last] = answers.flat();
  if (typeof last !== 'number') return;
  await database.$executeRaw`DELETE FROM sqlite_sequence WHERE name = 'Mission' AND seq < ${last}`;
  await database.$executeRaw`INSERT INTO sqlite_sequence SELECT 'Mission', ${BigInt(last)}
    WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'Mission')`;
}

/** A backup has no videos. One that is still here is kept, and the rest can be asked for again. */
async function keepTapes(database: Database, { dataDir, incoming }: Move): Promise<void> {
  const tapes = await database.tape.findMany({
    where: { state: 'done' },
    select: { id: true, format: true, bytes: true },
  });
  await mkdir(join(incoming, TAPES_FOLDER));
  // The undoing of a restore finds its newer tapes among what that restore replaced.
  const folders = [dataDir, ...replacedFolders(dataDir)];
  const lost: number[] = [];
  for (const { id, format, bytes } of tapes) {
    const name = join(TAPES_FOLDER, tapeFileOf(id, format ?? 'mp4'));
    const paths = folders.map((folder) => join(folder, name));
    const sizes = await Promise.all(paths.map(fileBytes));
    const path = paths.find((_, index) => sizes[index] === bytes);
    // A second name takes no room, and leaves the replaced data whole. Some disks have none to give.
    if (path) await link(path, join(incoming, name)).catch(() => lost.push(id));
    else lost.push(id);
  }
  await database.$executeRaw`DELETE FROM Tape
    WHERE id IN (SELECT value FROM json_each(${JSON.stringify(lost)}))`;
}
