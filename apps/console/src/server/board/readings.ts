// Ways to read what many screens keep asking for.
import { setTimeout as delay } from 'node:timers/promises';
import { unlessStorageFault } from '../storage/faults';

const PATIENCE_MS = 150;

type Reading<T> = () => Promise<T>;

/** Everyone who asks gets the same answer, good or bad, until it is this old. */
export function sharedFor<T>(
  lifeMs: number,
  read: Reading<T>,
  nowMs = (): number => performance.now(),
): Reading<T> {
  let answer: Promise<T> | undefined;
  let staleAtMs = 0;
  return () => {
    if (answer && nowMs() < staleAtMs) return answer;
    staleAtMs = Infinity;
    answer = read().finally(() => (staleAtMs = nowMs() + lifeMs));
    return answer;
  };
}

/** When storage is at fault, or the reading is slow, it gives the last that it had, or else `blank`. */
export function orLast<T>(read: Reading<T>, blank: NoInfer<T>): Reading<T> {
  let last: T = blank;
  const refresh = async (): Promise<void> => void (last = await read());
  return async () => {
    const patience = delay(PATIENCE_MS, undefined, { ref: false });
    await Promise.race([refresh().catch(unlessStorageFault), patience]);
    return last;
  };
}
