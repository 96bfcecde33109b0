// Runs the shell in Chrome or Chromium.
import { join } from 'node:path';
import { supervise, type Supervised } from '../launch/supervise';
import { runShell, startingTrust, type Ending, type Trust } from '../shell';
import { startBrowser, type Browser } from './browser';
import { ChromiumDesktop } from './desktop';

export { findBrowser } from './installed';

export interface BrowserKiosk extends Supervised {
  executable: string;
  pagesDir: string;
}

/** Until staff quit. @throws InputError if the browser cannot be started at all. */
export function runInBrowser(options: BrowserKiosk): Promise<void> {
  const profileDir = join(options.dataDir, 'chromium');
  return supervise(options, (url) => {
    const kiosk = { ...options, url };
    const trust = startingTrust(kiosk);
    return startBrowser(kiosk.executable, profileDir, trust).then(
      (browser) => runUntilLost(browser, trust, kiosk),
      (error: Error) => error,
    );
  });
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
