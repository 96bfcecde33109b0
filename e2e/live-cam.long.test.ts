// The live cam's delayed picture, on the built product, from the line-up to the podium.
import { itemAt } from '@podbay/formats';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import { PATIENCE, scoresOn, SMALL_SCREEN } from './support/pages';
import { Screens } from './support/screens';

let venue: ConsoleProcess;
let browser: Browser;
let screens: Screens;
let page: Page;

const scores = (): Locator => page.getByRole('table', { name: 'Scores' });

/** How far the picture's clock has run, in the whole seconds that it shows. */
async function pictureSeconds(lengthSeconds: number): Promise<number> {
  const [minutes, seconds] = ((await page.getByLabel('Time left').textContent()) ?? '').split(':');
  return lengthSeconds - 60 * Number(minutes) - Number(seconds);
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  screens = await Screens.pair(venue, browser, SMALL_SCREEN, ['camera']);
  page = itemAt(screens.all, 0).page;
});
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('runs 6 s behind its mission, and tells no result before its picture has ended', async () => {
  await screens.load({ map: 'grass', vehicles: ['warden', 'warden'] });
  await page.getByLabel('Line-up').waitFor();
  await screens.launch();
  await screens.until(({ clock }) => (clock?.elapsedSeconds ?? 0) >= 7);
  const { clock } = await screens.mission();
  const lengthSeconds = Math.round((clock?.elapsedSeconds ?? 0) + (clock?.remainingSeconds ?? 0));
  await expect.poll(() => pictureSeconds(lengthSeconds), PATIENCE).toBeGreaterThan(0);
  // The console is asked second, so a slow answer can only add to the gap.
  const shownSeconds = await pictureSeconds(lengthSeconds);
  expect((await screens.mission()).clock?.elapsedSeconds).toBeGreaterThan(shownSeconds + 5.5);

  const stoppedAtMs = Date.now();
  await screens.command('stop');
  await screens.until(({ state }) => state === 'finished');
  const official = (await screens.mission()).scores.map(({ name, score }) => [name, String(score)]);
  // The next egg must not cut the picture short either.
  await screens.schedule({ map: 'ice', vehicles: ['warden', 'warden'] });
  await screens.command('load');
  await scores().waitFor();
  expect(Date.now() - stoppedAtMs).toBeGreaterThan(6000);
  expect((await scoresOn(page)).map((cells) => [cells[1], cells.at(-1)])).toEqual(official);
  expect(screens.errors).toEqual([]);
});
