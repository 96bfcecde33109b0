// The settings on the disk.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SettingsFile } from './settings';
import { temporaryFolder } from './testing';

test('a secret is on the disk before it is used, for its owner alone', () => {
  const dataDir = join(temporaryFolder(), 'new');
  const secret = new SettingsFile(dataDir).secretFor('north');
  expect(new SettingsFile(dataDir).secretFor('north')).toBe(secret);
  if (process.platform !== 'win32')
    expect(statSync(join(dataDir, 'kiosk.json')).mode & 0o777).toBe(0o600);
});

test.each([
  ['{"secrets": [', 'it is not JSON'],
  ['{"console": {"origin": "file:///"}}', 'console.origin: expected an origin'],
])('%s is refused by name, and kept', (text, cause) => {
  const dataDir = temporaryFolder();
  const file = join(dataDir, 'kiosk.json');
  writeFileSync(file, text);
  expect(() => new SettingsFile(dataDir)).toThrow(`${file}: ${cause}`);
  expect(readFileSync(file, 'utf8')).toBe(text);
});
