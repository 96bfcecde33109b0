// What `podbay kiosk` runs. It is built to `launch.js`, beside the Electron app and its pages.
import { InputError } from '@podbay/formats';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findBrowser, runInBrowser } from '../chromium';
import { electronArguments } from '../electron/command-line';
import { startingTrust } from '../shell';
import { fetchElectron, findElectron, runInElectron } from './electron';
import { lockKiosk } from './lock';
import type { Supervised } from './supervise';

// The tests find and start their browsers in the same way.
export { electronArguments, findBrowser, findElectron };

const APP_DIR = dirname(fileURLToPath(import.meta.url));

export interface Launch extends Supervised {
  wantsBrowser: boolean;
  /** The program and arguments that are `podbay kiosk`. */
  command: readonly string[];
  /** False when nobody is there to answer. */
  ask(question: string): Promise<boolean>;
}

/** Until staff quit, or the signal. @throws InputError */
export async function launchKiosk(launch: Launch): Promise<void> {
  // A mistyped address is refused before anything is fetched or opened.
  startingTrust(launch);
  const unlock = await lockKiosk(launch.dataDir);
  try {
    await (launch.wantsBrowser ? openBrowser(launch) : openElectron(launch));
  } finally {
    unlock();
  }
}

async function openElectron(launch: Launch): Promise<void> {
  const found = findElectron();
  const electron = found ? { binary: found } : await fetchElectron(launch);
  if (launch.signal.aborted) return;
  if ('binary' in electron) {
    requireScreen();
    const command = [...launch.command, '--data', launch.dataDir];
    return runInElectron(electron.binary, APP_DIR, { ...launch, command });
  }

  const failure = `Electron could not be fetched: ${electron.failure}`;
  const browser = findBrowser();
  if (browser && (await launch.ask(`${failure}\nUse ${browser} instead, as --browser does?`))) {
    return openBrowser(launch);
  }
  const first = browser ? 'Run' : 'Install Chrome or Chromium, and run';
  throw new InputError(`${failure}\n${first} this again with --browser, which does the same job.`);
}

async function openBrowser(launch: Launch): Promise<void> {
  const executable = findBrowser();
  if (!executable) {
    throw new InputError('no Chrome or Chromium was found; install one, or set PODBAY_BROWSER');
  }
  requireScreen();
  if (process.getuid?.() === 0) {
    launch.log('The browser has no sandbox as root. Give the kiosk an ordinary account.');
  }
  await runInBrowser({
    ...launch,
    executable,
    pagesDir: join(APP_DIR, 'pages'),
    command: [...launch.command, '--browser', '--data', launch.dataDir],
  });
}

function requireScreen(): void {
  if (process.platform !== 'linux' || process.env.DISPLAY) return;
  throw new InputError(
    'there is no screen to open on; start it from the desktop, or set DISPLAY (usually to :0)',
  );
}
