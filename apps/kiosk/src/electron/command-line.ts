// The command line of the kiosk's Electron app, as it is written and as it is read.
import { InputError } from '@podbay/formats';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export interface CommandLine {
  dataDir?: string;
  url?: string;
  /** Its parent shows what it prints, and starts it again after `RELAUNCH_EXIT_CODE`. */
  isSupervised?: boolean;
  /** What starts that parent again, for starting at login. */
  command?: readonly string[];
}

export const RELAUNCH_EXIT_CODE = 75;

/** Wayland lets no program place its windows. Electron reads this before any script runs. */
const X11_FLAG = '--ozone-platform=x11';

/** What follows the app's folder. The address is last, since Electron refuses anything after one. */
export function electronArguments(
  { dataDir, url, isSupervised, command = [] }: CommandLine,
  platform: NodeJS.Platform = process.platform,
): string[] {
  return [
    ...(platform === 'linux' ? [X11_FLAG] : []),
    ...(dataDir ? [`--data=${resolve(dataDir)}`] : []),
    ...(isSupervised ? ['--supervised'] : []),
    ...command.map((word) => `--command=${word}`),
    ...(url ? ['--', url] : []),
  ];
}

/** Chromium's own flags may be anywhere. Unless it is installed, the app's folder is the first word. */
export function readCommandLine(args: string[], isInstalled: boolean): CommandLine {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: {
      data: { type: 'string' },
      supervised: { type: 'boolean' },
      command: { type: 'string', multiple: true },
    },
  });
  const [url, extra] = positionals.slice(isInstalled ? 0 : 1);
  if (extra) throw new InputError(`A kiosk takes one address, and "${extra}" is a second.`);
  const { data } = values;
  if (typeof data === 'boolean' || data === '') throw new InputError('--data needs a folder.');
  const command = values.command?.map(String);
  return { dataDir: data, url, isSupervised: values.supervised === true, command };
}

export function isOnWayland(args: string[], env: NodeJS.ProcessEnv): boolean {
  return env.XDG_SESSION_TYPE === 'wayland' && !args.includes(X11_FLAG);
}
