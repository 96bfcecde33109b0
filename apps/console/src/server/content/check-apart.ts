// Checks a pack on a thread of its own, so that no pack can stall a mission or end the console.
import type { ApiError, ContentFiles } from '@podbay/formats';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { shippedPath } from '../../shipped';
import { isFileError } from '../storage/faults';

export const MAX_CHECK_MINUTES = 5;
export const MAX_CHECK_HEAP_MB = 1024;

export interface CheckJob {
  dataDir: string;
  zipSha256: string;
  /** What to call the zip. */
  file: string;
  shipped: ContentFiles;
  /** From the lowest. It lies over those before its namesake, or with none, over them all. */
  stack: { name: string; files: ContentFiles }[];
}

export interface CheckedPack {
  name: string;
  title: string;
  description: string;
  hash: string;
  textSha256: string;
  files: ContentFiles;
}

export type Verdict =
  | { pack: null; problems: ApiError[] }
  | {
      pack: CheckedPack;
      warnings: ApiError[];
      /** The hashes of the files that had to be stored. */
      written: string[];
    };

/** It rejects only when it is called off, or when the disk refuses. */
export async function checkApart(job: CheckJob, calledOff: AbortSignal): Promise<Verdict> {
  const worker = new Worker(shippedPath('dist', 'node', 'console', 'pack-check.js'), {
    workerData: job,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_CHECK_HEAP_MB },
  });
  const overdue = AbortSignal.timeout(MAX_CHECK_MINUTES * 60_000);
  try {
    const signal = AbortSignal.any([calledOff, overdue]);
    return ((await once(worker, 'message', { signal })) as [Verdict])[0];
  } catch (error) {
    if (calledOff.aborted || isFileError(error)) throw error;
    const { name, message } = error as Error;
    const cause = overdue.aborted ? `it took over ${MAX_CHECK_MINUTES} minutes` : message;
    const problem = name === 'InputError' ? message : `${job.file} could not be checked: ${cause}`;
    return { pack: null, problems: [{ message: problem }] };
  } finally {
    await worker.on('error', () => undefined).terminate();
  }
}
