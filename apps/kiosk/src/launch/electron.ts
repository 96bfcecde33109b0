// Finds Electron's binary, fetches it the first time, and runs the kiosk in it.
// Its package is never imported, since that would start a download with no way to explain a failure.
import { InputError } from '@podbay/formats';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { electronArguments, RELAUNCH_EXIT_CODE } from '../electron/command-line';
import { supervise, type Supervised } from './supervise';

/** A network that drops what it does not allow would otherwise keep the technician waiting. */
const FETCH_LIMIT_MS = 10 * 60_000;
/** An Electron that fails sooner than this is taken not to have started. */
const START_MS = 10_000;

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
}: Supervised): Promise<{ binary: string } | { failure: string }> {
  const home = packageDir();
  if (!home) return { failure: 'its package is not installed' };
  const script = join(home, 'install.js');
  // It unpacks into its own package, which a global install leaves to root.
  const mayWrite = await access(home, constants.W_OK).then(
    () => true,
    () => false,
  );
  if (!mayWrite)
    return { failure: `only an administrator may unpack it here, with: node "${script}"` };
  log('Fetching Electron, which is done only once.');
  const installer = spawn(process.execPath, [script], {
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: FETCH_LIMIT_MS,
  });
  const [complaint] = await Promise.all([text(installer.stderr), endOf(installer, signal)]);
  const binary = findElectron();
  if (binary) return { binary };
  return { failure: /^\w*Error\b.*?: (.+)/m.exec(complaint)?.[1] ?? 'the download did not finish' };
}

/** Until staff quit. @throws InputError if it cannot start, after it has said why itself. */
export function runInElectron(binary: string, appDir: string, kiosk: Supervised): Promise<void> {
  const { dataDir, command, signal } = kiosk;
  return supervise(kiosk, async (url) => {
    const startedMs = performance.now();
    const args = electronArguments({ dataDir, url, isSupervised: true, command });
    const electron = spawn(binary, [appDir, ...args], {
      stdio: 'inherit',
      // An editor's terminal may have set it, and Electron would then be only Node.
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    });
    const ending = await endOf(electron, signal).catch(({ message }: Error) => message);
    if (ending === 0) return 'quit';
    if (ending === RELAUNCH_EXIT_CODE) return 'relaunch';
    if (performance.now() - startedMs >= START_MS) return 'lost';
    return new InputError(
      `Electron stopped (${ending}). With --browser, Chrome or Chromium takes its place.`,
    );
  });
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
