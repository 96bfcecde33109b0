// Finds the Chrome or Chromium that the browser tests run in.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

/**
 * `PODBAY_BROWSER`, or one on the path, or one in its usual place, or Playwright's own.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser() {
  if (process.env.PODBAY_BROWSER) return process.env.PODBAY_BROWSER;
  const { chromium } = await import('playwright-core');
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...WINDOWS_FOLDERS.flatMap((name) => process.env[name] ?? []).map((folder) =>
      join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe'),
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}
