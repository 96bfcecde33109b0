// How long the shell waits before it tries again. It never gives up.

const FIRST_DELAY_MS = 500;
/** Short, so that a centre whose console boots last is ready soon after it. */
const LONGEST_CALL_DELAY_MS = 4000;
const LONGEST_RESTART_DELAY_MS = 30_000;
/** A page that lasts this long was not in a loop of crashes. */
const STEADY_MS = 60_000;

const doubled = (failures: number): number => FIRST_DELAY_MS * 2 ** (failures - 1);

/** After this many calls in a row that the console did not answer. */
export function callDelayMs(failures: number): number {
  return Math.min(doubled(failures), LONGEST_CALL_DELAY_MS);
}

/** After this many losses of the page in a row. */
export function restartDelayMs(losses: number): number {
  return Math.min(doubled(losses), LONGEST_RESTART_DELAY_MS);
}

export function lossesAfter(losses: number, lastedMs: number): number {
  return lastedMs >= STEADY_MS ? 1 : losses + 1;
}

/** Resolves early if it is aborted. */
export function pause(delayMs: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, delayMs);
    if (signal.aborted) end();
    else signal.addEventListener('abort', end);
  });
}
