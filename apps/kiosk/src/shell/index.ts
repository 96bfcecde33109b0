// The kiosk's shell: all that it decides and does, over a `Desktop`.
import { autostartFor } from '../autostart';
import { findConsoles } from '../finder/find-consoles';
import type { Desktop, Ending, ShellOptions, Trust } from './desktop';
import { probe } from './probe';
import { consoleAt, trustIn } from './recognise';
import { SettingsFile, type KnownConsole } from './settings';
import { Shell, type Services } from './shell';

export * from './bridge';
export type * from './desktop';
export { guardPage } from './guard';
export { judgeKey } from './keys';

type Start = Pick<ShellOptions, 'dataDir' | 'url'>;

/** It writes nothing. @throws InputError for a bad URL, or damaged settings. */
export function startingTrust(start: Start): Trust | null {
  return trustIn(startingConsole(start, new SettingsFile(start.dataDir)));
}

/** Resolves once its windows are closed. */
export async function runShell(
  desktop: Desktop,
  options: ShellOptions,
  services: Services = { probe, findConsoles, autostart: autostartFor(options) },
): Promise<Ending> {
  const settings = new SettingsFile(options.dataDir);
  settings.change({ console: startingConsole(options, settings) });
  return new Shell(desktop, options, settings, services).run();
}

function startingConsole({ url }: Start, { current }: SettingsFile): KnownConsole | null {
  return url === undefined ? current.console : consoleAt(url, current.console);
}
