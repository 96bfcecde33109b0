// Where backups are kept, and the nightly plan. The plan is a file and not a row, so that the
// newest backup can be found when the database cannot be read.
import {
  BACKUP_SUFFIX,
  DEFAULT_NIGHTLY_PLAN,
  nightlyPlanSchema,
  type Backup,
  type NightlyPlan,
} from '@podbay/formats';
import { mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { jsonIn, PLAN_FILE } from './manifest';

const PREFIXES = { nightly: 'nightly-', manual: 'manual-', update: 'before-' } as const;
type NamedKind = keyof typeof PREFIXES;

export interface ShelvedBackup extends Backup {
  path: string;
}

/** The default when there is none, and null when its file is damaged. */
export async function readPlan(dataDir: string): Promise<NightlyPlan | null> {
  try {
    const text = await readFile(join(dataDir, PLAN_FILE), 'utf8');
    return nightlyPlanSchema.safeParse(jsonIn(text)).data ?? null;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? DEFAULT_NIGHTLY_PLAN : null;
  }
}

export function writePlan(dataDir: string, plan: NightlyPlan): Promise<void> {
  return writeFileAtomic(join(dataDir, PLAN_FILE), `${JSON.stringify(plan, null, 2)}\n`);
}

export function folderOf(dataDir: string, plan?: NightlyPlan | null): string {
  return plan?.folder ?? resolve(dataDir, 'backups');
}

/** The venue's own folder is never made: if it is missing, so is the disk that it was on. */
export async function pathFor(
  dataDir: string,
  kind: NamedKind,
  label: string,
  plan?: NightlyPlan,
): Promise<string> {
  if (!plan?.folder) await mkdir(folderOf(dataDir), { recursive: true });
  return join(folderOf(dataDir, plan), `${PREFIXES[kind]}${label}${BACKUP_SUFFIX}`);
}

/** Those in the venue's folder and in the data folder's, newest first. It never throws. */
export async function listBackups(dataDir: string): Promise<ShelvedBackup[]> {
  const folders = new Set([folderOf(dataDir), folderOf(dataDir, await readPlan(dataDir))]);
  const found = (await Promise.all([...folders].map(backupsIn))).flat();
  // A name is how the routes know a backup, so of two the one in the venue's folder is listed.
  const byName = new Map(found.map((backup) => [backup.name, backup]));
  return [...byName.values()].sort((a, b) => b.writtenAt.localeCompare(a.writtenAt));
}

export async function backupsIn(folder: string): Promise<ShelvedBackup[]> {
  const names = await readdir(folder).catch(() => []);
  const described = names
    .filter((name) => name.endsWith(BACKUP_SUFFIX))
    .map(async (name): Promise<ShelvedBackup[]> => {
      const path = join(folder, name);
      const file = await stat(path).catch(() => null);
      if (!file?.isFile()) return [];
      const writtenAt = file.mtime.toISOString();
      return [{ name, path, kind: kindOf(name), writtenAt, bytes: file.size }];
    });
  return (await Promise.all(described)).flat();
}

function kindOf(name: string): Backup['kind'] {
  // Rotation deletes these, so a copy that somebody renamed to keep must not pass for one.
  if (/^nightly-\d{4}-\d\d-\d\d\.tar\.gz$/.test(name)) return 'nightly';
  return (['manual', 'update'] as const).find((kind) => name.startsWith(PREFIXES[kind])) ?? 'other';
}
