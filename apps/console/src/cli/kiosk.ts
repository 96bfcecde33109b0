// `podbay kiosk`. The kiosk is an app of its own, so its launcher is loaded from the build.
import { printable } from '@podbay/formats';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { pathToFileURL } from 'node:url';
import { shippedPath } from '../shipped';
import { catchInterrupts } from './interrupts';

interface Launcher {
  /** It takes the kiosk's `Launch`. */
  launchKiosk(launch: object): Promise<void>;
}

export async function kiosk(
  url: string | undefined,
  options: { browser?: boolean; data: string },
): Promise<void> {
  const file = pathToFileURL(shippedPath('dist/kiosk/launch.js')).href;
  const launcher = (await import(/* @vite-ignore */ file)) as Launcher;
  await launcher.launchKiosk({
    url,
    dataDir: resolve(options.data),
    wantsBrowser: options.browser === true,
    command: [process.execPath, shippedPath('bin/podbay.mjs'), 'kiosk'],
    signal: catchInterrupts(),
    log: (line: string) => console.error(printable(line)),
    ask,
  });
}

/** Enter says yes, and Ctrl-C says no. */
async function ask(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  const closing = new AbortController();
  reader.on('close', () => closing.abort());
  const answer = await reader
    .question(`${printable(question)} [Y/n] `, { signal: closing.signal })
    .catch(() => 'no');
  reader.close();
  return /^\s*(y|$)/i.test(answer);
}
