// Tells a crash from a refusal. Node exits with 1 for both, and a supervisor should retry only one.
import type { Logger } from 'pino';

/** `EX_SOFTWARE`, of `sysexits.h`. */
export const EXIT_CRASHED = 70;

export function logCrashes(log: Logger): void {
  process.on('uncaughtException', (error) => crash(log, error));
}

/** Nothing is tidied, since nothing can be trusted. The next start takes the journals up. */
export function crash(log: Logger, err: unknown): never {
  log.error({ event: 'console.crashed', err }, 'The console crashed');
  process.exit(EXIT_CRASHED);
}
