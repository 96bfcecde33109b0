// Starting at login: one file in the user's own folder, which needs no administrator to make or undo.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { desktopEntry, startupScript } from './entries';

export interface Autostart {
  isOn(): boolean;
  /** @throws Error if the folder cannot be written. */
  set(isOn: boolean): void;
}

export type Machine = Pick<NodeJS.Process, 'platform' | 'env'>;

/** Null on a system other than Windows and Linux. */
export function autostartFor(
  { dataDir, command }: { dataDir: string; command: readonly string[] },
  { platform, env }: Machine = process,
): Autostart | null {
  // Each of a PC's kiosks has an entry of its own.
  const name = `podbay-kiosk-${createHash('sha256').update(resolve(dataDir)).digest('hex').slice(0, 8)}`;
  if (platform === 'linux') {
    const config = env.XDG_CONFIG_HOME || join(homedir(), '.config');
    return entryAt(join(config, 'autostart', `${name}.desktop`), desktopEntry(command));
  }
  if (platform !== 'win32') return null;
  const roaming = env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  const startup = join(roaming, 'Microsoft', 'Windows', 'Start Menu', 'Programs', 'Startup');
  return entryAt(join(startup, `${name}.cmd`), startupScript(command));
}

function entryAt(file: string, text: string): Autostart {
  return {
    isOn: () => existsSync(file),
    set(isOn) {
      if (!isOn) return rmSync(file, { force: true });
      mkdirSync(dirname(file), { recursive: true });
      writeFileAtomic.sync(file, text);
    },
  };
}
