// The scratch folder in which a backup is packed or unpacked, and the disk that it is on.
import { InputError } from '@podbay/formats';
import { mkdtemp, open, readdir, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { describeFailure } from '../../cli/failure';

const PREFIX = '.podbay-partial-';
/** One that has not been touched for this long was left by a process that was killed. */
const ABANDONED_MS = 6 * 60 * 60_000;
/** Left free, so that a backup is never what fills the disk under a mission. */
const RESERVE_BYTES = 100e6;

/** Long work can be followed, and called off. */
export interface BackupWatch {
  signal?: AbortSignal;
  onProgress?: (text: string) => void;
}

/** Only its owner may look in it, since it will hold pilots' personal details. */
export async function makeWorkspace(folder: string): Promise<string> {
  for (const name of (await readdir(folder)).filter((name) => name.startsWith(PREFIX))) {
    const left = await stat(join(folder, name)).catch(() => null);
    if (left && Date.now() - left.mtimeMs > ABANDONED_MS) await discard(join(folder, name));
  }
  return mkdtemp(join(folder, PREFIX));
}

export function discard(workspace: string): Promise<void> {
  return rm(workspace, { recursive: true, force: true });
}

/** @throws InputError */
export async function assertRoom(folder: string, bytes: number, file: string): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  const [needed, free] = [bytes + RESERVE_BYTES, bavail * bsize];
  if (needed <= free) return;
  const megabytes = (count: number): string => `${Math.round(count / 1e6)} MB`;
  throw new InputError(`it needs ${megabytes(needed)} of disk, and ${megabytes(free)} are free`, {
    file,
  });
}

/** A missing file or a full disk is for the operator to mend, and no bug. */
export function plainly(error: unknown, attempt: string): unknown {
  const isSystems = (error as NodeJS.ErrnoException).syscall !== undefined;
  return isSystems ? new InputError(`cannot ${attempt}: ${describeFailure(error)}`) : error;
}

/** Waits until a power cut can no longer take the file's contents. */
export async function flush(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}
