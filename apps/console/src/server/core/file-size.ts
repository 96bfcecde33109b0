// How much of the disk a file takes.
import { stat } from 'node:fs/promises';

/** Undefined for one that is missing or out of reach. */
export async function fileBytes(file: string): Promise<number | undefined> {
  return (await stat(file).catch(() => undefined))?.size;
}

/** With its write-ahead log. */
export async function databaseBytes(file: string): Promise<number> {
  return ((await fileBytes(file)) ?? 0) + ((await fileBytes(`${file}-wal`)) ?? 0);
}
