// Starts a kiosk's browser, Electron or another, and starts it again whenever it is lost.
import type { Ending, ShellOptions } from '../shell';
import { lossesAfter, pause, restartDelayMs } from '../shell/retry';

/** The last run's browser may still be closing, and would turn a new one away. */
const FIRST_START_TRIES = 4;

export type Supervised = ShellOptions & { signal: AbortSignal };

/** How one run ended. An error says why the browser did not start. */
export type Outcome = Ending | 'lost' | Error;

/** Until staff quit, or the signal. @throws the last error, if it cannot be started at all. */
export async function supervise(
  { url, signal, log }: Pick<Supervised, 'url' | 'signal' | 'log'>,
  run: (url: string | undefined) => Promise<Outcome>,
): Promise<void> {
  let [losses, hasStarted] = [0, false];
  while (!signal.aborted) {
    const startedMs = performance.now();
    // Once it has started the address is in the settings, and staff may have chosen another since.
    const outcome = await run(hasStarted ? undefined : url);
    if (outcome === 'quit' || signal.aborted) return;
    const hasFailed = outcome instanceof Error;
    hasStarted ||= !hasFailed;
    if (outcome === 'relaunch') continue;
    losses = lossesAfter(losses, hasFailed ? 0 : performance.now() - startedMs);
    if (hasStarted)
      log(hasFailed ? outcome.message : 'The browser has stopped. Starting it again.');
    else if (hasFailed && losses >= FIRST_START_TRIES) throw outcome;
    await pause(restartDelayMs(losses), signal);
  }
}
