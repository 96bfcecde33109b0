// Electron's main process: it reads its command line, and runs the shell until that ends.
import { InputError } from '@podbay/formats';
import { app, dialog, session } from 'electron';
import envPaths from 'env-paths';
import { spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { lockKiosk } from '../launch/lock';
import { runShell, startingTrust, type Ending } from '../shell';
import {
  electronArguments,
  isOnWayland,
  readCommandLine,
  RELAUNCH_EXIT_CODE,
  type CommandLine,
} from './command-line';
import { openDesktop } from './desktop';

const ARGS = process.argv.slice(1);
const APP_FOLDER = app.isPackaged ? [] : [app.getAppPath()];

const log = (line: string): void => console.error(line);
const argumentsFor = (line: CommandLine): string[] => [...APP_FOLDER, ...electronArguments(line)];

/** Nothing may be awaited before `openDesktop`, whose settings are too late once the app is ready. */
async function run(line: CommandLine): Promise<Ending> {
  const { dataDir: given, url, isSupervised } = line;
  const dataDir = resolve(given ?? envPaths('podbay-kiosk', { suffix: '' }).data);
  const trust = startingTrust({ dataDir, url });
  const profileDir = join(dataDir, 'electron');
  mkdirSync(profileDir, { recursive: true, mode: 0o700 });
  app.setPath('userData', profileDir);
  if (!app.requestSingleInstanceLock())
    throw new InputError(`another kiosk is running on ${dataDir}`);
  // That lock does not keep out a kiosk in a browser. A supervisor holds the one that does.
  const [desktop, unlock] = await Promise.all([
    openDesktop(trust),
    isSupervised ? null : lockKiosk(dataDir),
  ]);

  // A signal, or the end of the user's session. The windows would refuse to close.
  const stopping = new AbortController();
  app.on('before-quit', (event) => {
    event.preventDefault();
    stopping.abort();
  });
  const command = line.command ?? [process.execPath, ...argumentsFor({ dataDir })];
  const ending = await runShell(desktop, { dataDir, url, command, signal: stopping.signal, log });
  session.defaultSession.flushStorageData();
  // A relaunch may start before this process has gone.
  unlock?.();
  app.releaseSingleInstanceLock();
  return ending;
}

function relaunch(line: CommandLine): void {
  if (line.isSupervised) return app.exit(RELAUNCH_EXIT_CODE);
  const args = argumentsFor(line);
  // On Linux, Electron's own relaunch forbids new privileges, which the sandbox needs to start.
  if (process.platform !== 'linux') app.relaunch({ args });
  else spawn(process.execPath, args, { detached: true, stdio: 'ignore' }).unref();
  app.exit();
}

async function main(): Promise<void> {
  let line: CommandLine = {};
  try {
    line = readCommandLine(ARGS, app.isPackaged);
    if (isOnWayland(ARGS, process.env)) relaunch(line);
    else if ((await run(line)) === 'relaunch') relaunch({ ...line, url: undefined });
    else app.exit();
  } catch (error) {
    const { message } = error as Error;
    log(`podbay: ${message}`);
    if (!line.isSupervised) {
      // It may have been started with no terminal. On Linux there are no dialogs until it is ready.
      await app.whenReady();
      dialog.showErrorBox('The kiosk cannot start', message);
    }
    app.exit(1);
  }
}

// A terminal that has closed must not turn each line of the log into an error.
process.stderr.on('error', () => undefined);
// Electron's own answer is a dialog, which would stand between a customer and the game.
process.on('uncaughtException', (error) => log(error.stack ?? error.message));
// The app is not ready until this module has finished, so it must not wait.
void main();
