// "Try it", from the button to the debrief, in one tab.
import type { MissionView } from '@podbay/formats';
import { expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import { hurry } from './support/hurry';
import { createAdmin, gauge, leaveScenesUndrawn, PATIENCE, scoresOn } from './support/pages';

it('flies a newcomer against five bots, with a key for the live cam, and then debriefs', async () => {
  const [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  onTestFinished(() => Promise.all([browser.close(), venue.close()]));
  const page = await browser.newPage({ viewport: { width: 800, height: 500 } });
  page.setDefaultTimeout(PATIENCE.timeout);
  const shown = page.locator('iframe:visible').contentFrame();
  const mission = (): Promise<MissionView> => venue.call('GET', 'missions/1');
  await leaveScenesUndrawn(page);
  await createAdmin(page, venue);

  await page.getByRole('link', { name: 'Try it' }).first().click();
  await shown.getByRole('region', { name: 'Controls' }).waitFor();
  await shown.getByRole('button', { name: 'Pull the trigger when you are seated' }).waitFor();
  await page.keyboard.press('Space');
  await expect.poll(async () => (await mission()).hosts[0]?.isSeated, PATIENCE).toBe(true);
  await page.keyboard.down('w');
  await expect.poll(() => gauge(shown, 'Speed'), PATIENCE).toBeGreaterThan(20);
  await page.keyboard.up('w');

  await page.keyboard.press('v');
  await shown.getByRole('region', { name: 'Live cam' }).waitFor();
  await page.keyboard.press('v');
  await shown.getByRole('region', { name: 'Cockpit' }).waitFor();

  await expect
    .poll(async () => (await mission()).clock?.elapsedSeconds, PATIENCE)
    .toBeGreaterThan(0);
  await hurry(venue, [page], (await mission()).clock?.remainingSeconds ?? 0);
  await shown.getByRole('button', { name: 'Take the controls' }).click({ timeout: 240_000 });
  await shown.getByRole('slider', { name: 'Position' }).waitFor();
  await page.keyboard.press('End');
  const { state, durationSeconds, scores } = await mission();
  expect([state, durationSeconds, scores.filter(({ bot }) => bot).length]).toEqual([
    'finished',
    120,
    5,
  ]);
  expect((await scoresOn(shown)).map((cells) => [cells[1], Number(cells.at(-1))])).toEqual(
    scores.map(({ name, score }) => [name, score]),
  );
});
