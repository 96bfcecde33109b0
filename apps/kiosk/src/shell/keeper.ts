// Keeps a console's page up: waits for the console, opens the page, and replaces it when it is lost.
import type { Trouble } from './bridge';
import type { StationWindow } from './desktop';
import { messageOf } from './message-of';
import { callDelayMs, lossesAfter, pause, restartDelayMs } from './retry';

const PING_INTERVAL_MS = 2000;
/** 30 s of them. A slow PC can be busy for several seconds as it builds a map. */
const HUNG_PINGS = 15;
const LOAD_LIMIT_MS = 60_000;

export interface KeeperOwner {
  /** Null if the kiosk's own console answers. */
  call(signal: AbortSignal): Promise<Trouble | null>;
  pageUrl(): string;
  open(onLost: (reason: string) => void): Promise<StationWindow>;
  close(window: StationWindow): Promise<void>;
  /** Null once the page is up. Resolves when the screen says so. */
  report(trouble: Trouble | null): Promise<void>;
}

/** Resolves once it has been aborted, and its window is closed. */
export async function keepStation(owner: KeeperOwner, signal: AbortSignal): Promise<void> {
  let [failures, losses] = [0, 0];
  while (!signal.aborted) {
    const trouble = await owner
      .call(signal)
      .catch((error: unknown): Trouble => ({ kind: 'recovering', detail: messageOf(error) }));
    if (signal.aborted) return;
    if (trouble) {
      await owner.report(trouble);
      await pause(callDelayMs(++failures), signal);
    } else {
      failures = 0;
      losses = lossesAfter(losses, await showPage(owner, signal));
      await pause(restartDelayMs(losses), signal);
    }
  }
}

/** One window's life. Resolves with the milliseconds for which its page was up. */
async function showPage(owner: KeeperOwner, stopping: AbortSignal): Promise<number> {
  const loss = new AbortController();
  const lose = (cause: unknown): void => loss.abort(messageOf(cause));
  const over = AbortSignal.any([stopping, loss.signal]);
  let window: StationWindow | undefined;
  let lastedMs = 0;
  try {
    const url = owner.pageUrl();
    window = await owner.open(lose);
    await Promise.race([
      window.load(url),
      pause(LOAD_LIMIT_MS, over).then(() => Promise.reject(new Error('The page did not load.'))),
    ]);
    // A console that went away during the load leaves a page without its scripts, and no error.
    if (await owner.call(over))
      throw new Error('The console went away while the page was loading.');
    if (!over.aborted) await owner.report(null);
    lastedMs = await watch(window, over);
    lose('The page stopped answering.');
  } catch (error) {
    lose(error);
  }
  // The waiting page goes up first, so that the desktop never shows. A failed load may quote its URL.
  const detail = String(loss.signal.reason).replace(/#secret=\w+/g, '');
  if (!stopping.aborted) await owner.report({ kind: 'recovering', detail });
  if (window) await owner.close(window);
  return lastedMs;
}

/** Until the page hangs. A ping that is lost to a navigation is made good by the next. */
async function watch(window: StationWindow, over: AbortSignal): Promise<number> {
  let [pings, unanswered] = [0, 0];
  for (; !over.aborted && unanswered++ < HUNG_PINGS; pings++) {
    window.ping().then(
      () => (unanswered = 0),
      () => undefined,
    );
    await pause(PING_INTERVAL_MS, over);
  }
  return pings * PING_INTERVAL_MS;
}
