// Readies the browser's profile for a start, whatever state a kill or a power cut left it in.
import { mkdir, readFile, readlink, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';

/** What no flag can say. */
const PREFERENCES = {
  profile: { exit_type: 'Normal', password_manager_enabled: false },
  translate: { enabled: false },
  autofill: { profile_enabled: false, credit_card_enabled: false },
  browser: { enable_spellchecking: false },
  net: { network_prediction_options: 2 },
  printing: { print_header_footer: false },
  partition: { per_host_zoom_levels: {} },
};

const sectionSchema = z.record(z.string(), z.unknown()).catch(() => ({}));

export async function readyProfile(profileDir: string): Promise<void> {
  await mkdir(join(profileDir, 'Default'), { recursive: true, mode: 0o700 });
  await Promise.all([clearForeignLock(profileDir), setPreferences(profileDir)]);
}

/** Chromium clears a stale lock itself, unless the PC has been renamed, or cloned from another. */
async function clearForeignLock(profileDir: string): Promise<void> {
  const lock = join(profileDir, 'SingletonLock');
  const holder = await readlink(lock).catch(() => null);
  if (holder && holder.replace(/-\d+$/, '') !== hostname()) await rm(lock);
}

/** The rest is kept, since the serial ports that staff have chosen are among it. */
async function setPreferences(profileDir: string): Promise<void> {
  const file = join(profileDir, 'Default', 'Preferences');
  const stored: unknown = await readFile(file, 'utf8')
    .then(JSON.parse)
    .catch(() => null);
  const preferences = sectionSchema.parse(stored);
  for (const [name, values] of Object.entries(PREFERENCES)) {
    preferences[name] = { ...sectionSchema.parse(preferences[name]), ...values };
  }
  await writeFile(file, JSON.stringify(preferences), { flush: true });
}
