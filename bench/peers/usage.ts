// What another process has used, as Linux tells it.
import { readFileSync } from 'node:fs';

const MS_PER_JIFFY = 10;

/** In user and kernel mode, on all its threads. */
export function cpuMsOf(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /, '')
    .split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_PER_JIFFY;
}

export function residentBytesOf(pid: number | undefined): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024;
}
