// Puts restored files in the place of a data folder's own. One rename decides that the restore
// happens. Every step after it can be taken again, so whoever next opens the folder finishes it.
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CONTENT_FOLDER, DATABASE_FILE, JOURNALS_FOLDER, TAPES_FOLDER } from '../core/data-folder';
import { LOOSE_FILES } from './manifest';

/** What a restore replaces. A write-ahead log left behind would be applied to the wrong database. */
const REPLACED = [
  ...['', '-wal', '-shm', '-journal'].map((suffix) => DATABASE_FILE + suffix),
  ...LOOSE_FILES,
  CONTENT_FOLDER,
  TAPES_FOLDER,
];
const KEPT_PREFIX = 'replaced-';
const DECIDED_FOLDER = 'restoring';

/** The folder of a workspace that holds the restored files. */
export const incomingOf = (workspace: string): string => join(workspace, 'incoming');
const outgoingOf = (workspace: string): string => join(workspace, 'outgoing');

/**
 * Call it with the folder locked and the database closed.
 * @returns the folder that now holds what was replaced, if anything was.
 */
export function swapIn(dataDir: string, workspace: string): string | undefined {
  mkdirSync(outgoingOf(workspace));
  renameSync(workspace, join(dataDir, DECIDED_FOLDER));
  return finishRestore(dataDir);
}

/** Does nothing, unless a restore has been decided and not finished. */
export function finishRestore(dataDir: string): string | undefined {
  const workspace = join(dataDir, DECIDED_FOLDER);
  if (!existsSync(workspace)) return undefined;
  // Once `outgoing` has gone, whatever is in the data folder is new.
  const outgoing = outgoingOf(workspace);
  const kept = existsSync(outgoing) ? keepReplaced(dataDir, outgoing) : undefined;
  moveAll(incomingOf(workspace), dataDir);
  rmSync(workspace, { recursive: true });
  return kept;
}

/** The folders that hold what earlier restores replaced, newest first. */
export function replacedFolders(dataDir: string): string[] {
  const names = readdirSync(dataDir).filter((name) => name.startsWith(KEPT_PREFIX));
  return names
    .sort()
    .reverse()
    .map((name) => join(dataDir, name));
}

function keepReplaced(dataDir: string, outgoing: string): string | undefined {
  moveAll(dataDir, outgoing);
  if (readdirSync(outgoing).length === 0) {
    rmSync(outgoing, { recursive: true });
    return undefined;
  }
  // They stay too, since they may hold the only copy of a mission's results.
  const journals = join(dataDir, JOURNALS_FOLDER);
  if (existsSync(journals)) cpSync(journals, join(outgoing, JOURNALS_FOLDER), { recursive: true });
  const kept = join(dataDir, KEPT_PREFIX + new Date().toISOString().replace(/[:.]/g, '-'));
  renameSync(outgoing, kept);
  return kept;
}

function moveAll(from: string, to: string): void {
  for (const name of REPLACED.filter((name) => existsSync(join(from, name)))) {
    renameSync(join(from, name), join(to, name));
  }
}
