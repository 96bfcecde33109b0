// A file that only takes up room. When the disk fills it is deleted, and the missions in flight
// have that room for their journals and results.
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const RESERVE_BYTES = 64e6;
const CHUNK_BYTES = 1e6;
/** With less than this free, the next write may well fail. */
const FULL_BYTES = 10e6;

export interface Space {
  freeBytes: number;
  totalBytes: number;
}

/** Null where the system does not say, as on some network shares. */
export async function spaceOf(folder: string): Promise<Space | null> {
  const disk = await statfs(folder).catch(() => null);
  if (!disk?.blocks) return null;
  return { freeBytes: disk.bavail * disk.bsize, totalBytes: disk.blocks * disk.bsize };
}

export async function layReserve(dataDir: string): Promise<void> {
  const file = join(dataDir, 'reserve');
  if (existsSync(file)) return;
  const part = `${file}.part`;
  // Zeros would take no room on a disk that compresses.
  const chunks = new Array<Buffer>(RESERVE_BYTES / CHUNK_BYTES).fill(randomBytes(CHUNK_BYTES));
  try {
    await writeFile(part, chunks);
    await rename(part, file);
  } finally {
    await rm(part, { force: true });
  }
}

export async function spendReserveIfFull(dataDir: string, space: Space | null): Promise<void> {
  if (space && space.freeBytes < FULL_BYTES) await rm(join(dataDir, 'reserve'), { force: true });
}
