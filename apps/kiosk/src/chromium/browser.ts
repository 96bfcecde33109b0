// One run of the browser's process.
import { InputError } from '@podbay/formats';
import { spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import type { Trust } from '../shell/desktop';
import { DevTools } from './devtools';
import { kioskFlags } from './flags';
import { readyProfile } from './profile';

const CLOSING_MS = 5000;
const ANSWER_MS = 60_000;
const HEARTBEAT_MS = 5000;
const LAST_WORDS_CHARACTERS = 400;

export interface Browser {
  devTools: DevTools;
  /** Resolves once its process has gone. */
  ended: Promise<void>;
  /** It saves its profile first, if it can. */
  close(): Promise<void>;
}

/** @throws InputError, with the browser's own last words, if it does not come up. */
export async function startBrowser(
  executable: string,
  profileDir: string,
  trust: Trust | null,
): Promise<Browser> {
  await readyProfile(profileDir);
  const flags = kioskFlags(profileDir, trust, process.getuid?.() === 0);
  const child = spawn(executable, flags, { stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] });
  let lastWords = '';
  const hear = (text: unknown): void => {
    lastWords = `${lastWords}${String(text)}`.slice(-LAST_WORDS_CHARACTERS);
  };
  child.stderr?.on('data', hear);
  const ended = new Promise<void>((resolve) => {
    child.on('exit', () => resolve()).on('error', ({ message }) => resolve(hear(message)));
  });
  const devTools = new DevTools(child.stdio[3] as Writable, child.stdio[4] as Readable);

  async function killUnless<T>(done: Promise<T>, withinMs: number): Promise<T> {
    const timer = setTimeout(() => child.kill('SIGKILL'), withinMs);
    return done.finally(() => clearTimeout(timer));
  }
  const answer = (): Promise<unknown> =>
    killUnless(devTools.browser.send('Browser.getVersion'), ANSWER_MS);
  async function close(): Promise<void> {
    void devTools.browser.tell('Browser.close');
    await killUnless(ended, CLOSING_MS);
    // A process of the browser's that lingers must not keep this one alive.
    for (const pipe of child.stdio) pipe?.destroy();
  }

  try {
    await answer();
  } catch {
    await close();
    throw new InputError(`${executable} did not start: ${lastWords.trim() || 'it gave no reason'}`);
  }
  // The shell watches the pages, but could not replace one in a browser that had itself frozen.
  const heartbeat = setInterval(() => void answer().catch(() => undefined), HEARTBEAT_MS);
  void ended.then(() => clearInterval(heartbeat));
  return { devTools, ended, close };
}
