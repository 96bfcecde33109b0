// Finds the Chrome or Chromium that the browser tests run in. Podbay must have been built.
import { existsSync } from 'node:fs';

/**
 * The one that a kiosk would use, or else Playwright's own.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser() {
  const launcher = await import(new URL('../dist/kiosk/launch.js', import.meta.url).href);
  const installed = launcher.findBrowser();
  if (installed) return installed;
  const { chromium } = await import('playwright-core');
  return [chromium.executablePath()].find((path) => existsSync(path));
}
