// A console whose clocks can be set, or put to sleep, as its own process sees them.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ConsoleProcess, SHORT_COUNTDOWN } from './console-process';
import { PATIENCE } from './pages';

export const HOUR_MS = 3_600_000;

/** What each clock gains at once. */
export interface ClockMove {
  wallMs?: number;
  uptimeMs?: number;
  /** `performance.now()`. */
  steadyMs?: number;
  /** How long the process really stands still first, while its stations run on. */
  stillMs?: number;
}

const stillMs = 1500;

/** An hour's sleep. The steady clock counts it on Windows, and not on Linux. */
export const SLEEPS = {
  Windows: { stillMs, wallMs: HOUR_MS, uptimeMs: HOUR_MS, steadyMs: HOUR_MS },
  Linux: { stillMs, wallMs: HOUR_MS, uptimeMs: HOUR_MS, steadyMs: -stillMs },
} satisfies Record<string, ClockMove>;

export function openWithMovableClocks(): Promise<ConsoleProcess> {
  const preload = new URL('moved-clock-preload.mjs', import.meta.url).href;
  return ConsoleProcess.open(SHORT_COUNTDOWN, { preload });
}

export async function moveClocks(venue: ConsoleProcess, move: ClockMove): Promise<void> {
  const file = join(venue.dataDir, 'clocks.json');
  writeFileSync(file, JSON.stringify(move));
  if (venue.pid) process.kill(venue.pid, 'SIGUSR2');
  const signal = AbortSignal.timeout(PATIENCE.timeout);
  while (existsSync(file)) await delay(10, null, { signal });
}
