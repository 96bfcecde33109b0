// Runs the shell in Chrome or Chromium, and starts the browser again whenever it is lost.
import { join } from 'node:path';
import { runShell, startingTrust, type Ending, type ShellOptions, type Trust } from '../shell';
import { lossesAfter, pause, restartDelayMs } from '../shell/retry';
import { startBrowser, type Browser } from './browser';
import { ChromiumDesktop } from './desktop';

export { findBrowser } from './installed';

/** The last run's browser may still be closing, and would turn a new one away. */
const FIRST_START_TRIES = 4;

export interface BrowserKiosk extends ShellOptions {
  executable: string;
  pagesDir: string;
  signal: AbortSignal;
}

/** Until staff quit. @throws InputError if the browser cannot be started at all. */
export async function runInBrowser(options: BrowserKiosk): Promise<void> {
  const { executable, dataDir, signal, log } = options;
  let kiosk = options;
  let [losses, hasStarted] = [0, false];
  while (!signal.aborted) {
    const trust = startingTrust(kiosk);
    const startedMs = performance.now();
    const browser = await startBrowser(executable, join(dataDir, 'chromium'), trust).catch(
      (error: Error) => {
        if (hasStarted) log(error.message);
        else if (losses + 1 >= FIRST_START_TRIES) throw error;
      },
    );
    if (browser) {
      hasStarted = true;
      const ending = await runUntilLost(browser, trust, kiosk);
      // It is in the settings now, and staff may have chosen another since.
      kiosk = { ...kiosk, url: undefined };
      if (ending === 'quit') return;
      if (ending === 'relaunch') continue;
      log('The browser has stopped. Starting it again.');
    }
    losses = lossesAfter(losses, browser ? performance.now() - startedMs : 0);
    await pause(restartDelayMs(losses), signal);
  }
}

async function runUntilLost(
  browser: Browser,
  trust: Trust | null,
  kiosk: BrowserKiosk,
): Promise<Ending | 'lost'> {
  const loss = new AbortController();
  browser.devTools.browser.onEnd(() => loss.abort());
  try {
    const desktop = await ChromiumDesktop.open(browser.devTools, trust, kiosk.pagesDir);
    const signal = AbortSignal.any([kiosk.signal, loss.signal]);
    const ending = await runShell(desktop, { ...kiosk, signal });
    return loss.signal.aborted && !kiosk.signal.aborted ? 'lost' : ending;
  } finally {
    await browser.close();
  }
}
