// Finds Electron's binary, fetches it the first time, and runs the kiosk in it.
// Its package is never imported, since that would start a download with no way to explain a failure.
import { InputError } from '@podbay/formats';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { electronArguments, RELAUNCH_EXIT_CODE } from '../electron/command-line';
import type { ShellOptions } from '../shell';

/** A network that drops what it does not allow would otherwise keep the technician waiting. */
const FETCH_LIMIT_MS = 10 * 60_000;

export type ElectronKiosk = Pick<ShellOptions, 'dataDir' | 'url' | 'log'> & { signal: AbortSignal };

function packageDir(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** Where Electron's own package would look. It downloads nothing. */
export function findElectron(): string | undefined {
  const home = packageDir();
  const dist = process.env.ELECTRON_OVERRIDE_DIST_PATH || (home && join(home, 'dist'));
  const note = home && join(home, 'path.txt');
  const usualName = process.platform === 'win32' ? 'electron.exe' : 'electron';
  const name = note && existsSync(note) ? readFileSync(note, 'utf8') : usualName;
  return dist && existsSync(join(dist, name)) ? join(dist, name) : undefined;
}

/** Runs Electron's own installer, which checks what it downloads. */
export async function fetchElectron({
  log,
  signal,
}: ElectronKiosk): Promise<{ binary: string } | { failure: string }> {
  const home = packageDir();
  if (!home) return { failure: 'its package is not installed' };
  log('Fetching Electron, which is done only once.');
  const installer = spawn(process.execPath, [join(home, 'install.js')], {
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: FETCH_LIMIT_MS,
  });
  const [complaint] = await Promise.all([text(installer.stderr), endOf(installer, signal)]);
  const binary = findElectron();
  if (binary) return { binary };
  return { failure: /^\w*Error\b.*?: (.+)/m.exec(complaint)?.[1] ?? 'the download did not finish' };
}

/** Until it quits. @throws InputError if it fails, after it has said why itself. */
export async function runInElectron(
  binary: string,
  appDir: string,
  kiosk: ElectronKiosk,
): Promise<void> {
  const { url, dataDir, signal } = kiosk;
  const electron = spawn(
    binary,
    [appDir, ...electronArguments({ dataDir, url, isSupervised: true })],
    {
      stdio: 'inherit',
      // An editor's terminal may have set it, and Electron would then be only Node.
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    },
  );
  const ending = await endOf(electron, signal);
  if (ending === 0 || signal.aborted) return;
  if (ending === RELAUNCH_EXIT_CODE)
    return runInElectron(binary, appDir, { ...kiosk, url: undefined });
  throw new InputError(
    `Electron stopped (${ending}). With --browser, Chrome or Chromium takes its place.`,
  );
}

/** Its exit code, or the name of the signal that ended it. */
async function endOf(child: ChildProcess, signal: AbortSignal): Promise<number | string> {
  const stop = (): void => void child.kill();
  signal.addEventListener('abort', stop);
  try {
    const [code, killedBy] = (await once(child, 'exit')) as [number | null, string];
    return code ?? killedBy;
  } finally {
    signal.removeEventListener('abort', stop);
  }
}
