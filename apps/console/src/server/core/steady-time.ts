// Time as it really passes, whatever is done to the machine's wall clock and however it sleeps.
import { uptime } from 'node:os';

/** Links do not outlast a silence this long, so nobody can have flown through it. */
export const SLEEP_MS = 5000;

/** Nobody can set it, and it counts sleep everywhere. `performance.now()` does not on Linux. */
export function uptimeMs(): number {
  return uptime() * 1000;
}

const BOOTED_AT_MS = Date.now() - uptimeMs();

/** What the wall clock would say, had nobody set it since the console started. */
export function steadyDate(): Date {
  return new Date(BOOTED_AT_MS + uptimeMs());
}
