// What a job costs: the process's CPU time, and the memory that the job holds at its height.
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** It calls `atHeight` once, when it holds the most, and lets go of everything as it ends. */
export type Job = (atHeight: () => void) => void | Promise<void>;

setFlagsFromString('--expose-gc');
// Code that is thrown away between two weighings would count as the job's.
setFlagsFromString('--no-flush-bytecode');
const collectGarbage = runInNewContext('gc') as () => void;

export async function cpuMsOf(job: Job): Promise<number> {
  const before = process.cpuUsage();
  await job(() => undefined);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The baseline is the same process just afterwards, with the mission still loaded. */
export async function heldBytesOf(job: Job): Promise<number> {
  let height = NaN;
  await job(() => (height = liveBytes()));
  return height - liveBytes();
}

function liveBytes(): number {
  // Buffers that one collection finds dead are counted until the next.
  collectGarbage();
  collectGarbage();
  return getHeapSpaceStatistics()
    .filter(({ space_name: name }) => !name.startsWith('code'))
    .reduce((sum, space) => sum + space.space_used_size, process.memoryUsage().arrayBuffers);
}
