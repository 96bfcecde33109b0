// The entries that start a kiosk at login, in a temporary folder.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../shell/testing';
import { desktopEntry, startupScript } from './entries';
import { autostartFor } from './index';

test.each([
  ['linux', 'autostart', 'Exec="podbay" "--data" "right"'],
  ['win32', 'Microsoft/Windows/Start Menu/Programs/Startup', '/min "podbay" "--data" "right"'],
] as const)('on %s, each of two kiosks has its own entry', (platform, path, line) => {
  const home = temporaryFolder();
  const machine = { platform, env: { XDG_CONFIG_HOME: home, APPDATA: home } };
  const [left, right] = ['left', 'right'].map((dataDir) =>
    autostartFor({ dataDir, command: ['podbay', '--data', dataDir] }, machine),
  );
  for (const kiosk of [left, right]) kiosk?.set(true);
  left?.set(false);
  expect([left?.isOn(), right?.isOn()]).toEqual([false, true]);
  const folder = join(home, path);
  const entries = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(entries).toEqual([expect.stringContaining(line)]);
});

test('other systems have none', () => {
  expect(autostartFor({ dataDir: '.', command: [] }, { platform: 'darwin', env: {} })).toBeNull();
});

test('a path stays one word, whatever is in it', () => {
  expect(desktopEntry(['/opt/Pod bay/100%', '$a"b\\c\nd'])).toContain(
    String.raw`Exec="/opt/Pod bay/100%%" "\\$a\\"b\\\\c\nd"`,
  );
  expect(startupScript(['C:\\Pod & bay\\100%.exe', 'D:\\'])).toContain(
    String.raw`"C:\Pod & bay\100%%.exe" "D:\\"`,
  );
});
