// Reading Podbay's pages as a person would: by roles, labels and words.
import { setTimeout as delay } from 'node:timers/promises';
import type { BrowserContext, FrameLocator, Page } from 'playwright-core';
import type { ConsoleProcess } from './console-process';
import { installDrawLimit } from './draw-limit';

/** Software WebGL has to draw several of these at once. */
export const SMALL_SCREEN = { width: 480, height: 270 };
/** Only a failure ever waits this long. */
export const PATIENCE = { timeout: 90_000, interval: 50 };

export async function createAdmin(page: Page, venue: ConsoleProcess): Promise<void> {
  await page.goto(venue.setupLink ?? '');
  await page.getByLabel('Name').fill('Morgan');
  await page.getByLabel('Password').fill('open the pod bay');
  await page.getByLabel('Password').press('Enter');
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
}

/** Playwright's `waitForFunction` needs `eval` for a condition in text, and the pages forbid it. */
export async function pageComesTo(page: Page, condition: string): Promise<void> {
  const signal = AbortSignal.timeout(PATIENCE.timeout);
  while (!(await page.evaluate(condition))) await delay(PATIENCE.interval, null, { signal });
}

/** The editor's pictures take software WebGL many seconds, and these are left waiting for ever. */
export async function leavePicturesUndrawn(desk: Page): Promise<void> {
  await desk.addInitScript('Worker.prototype.postMessage = () => {}');
}

/** For a test that looks at no pixel of a scene. Every call is still made, with nothing to draw. */
export async function leaveScenesUndrawn(target: Page | BrowserContext): Promise<void> {
  await target.addInitScript(installDrawLimit, 0);
}

/** A pod's Speed, Range or Score. */
export async function gauge(pod: Page | FrameLocator, name: string): Promise<number> {
  return Number(await pod.getByRole('status', { name, exact: true }).textContent());
}

/** The cells of the score table, once there is one: rank, pilot, kills, deaths, dealt, taken, score. */
export async function scoresOn(page: Page | FrameLocator): Promise<string[][]> {
  const rows = page.getByRole('table', { name: 'Scores', exact: true }).locator('tbody tr');
  await rows.first().waitFor();
  return rows.evaluateAll((all) =>
    all.map((tr) =>
      [...tr.children].map((cell) => (cell.querySelector('bdi') ?? cell).textContent.trim()),
    ),
  );
}
