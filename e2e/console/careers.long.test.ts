// From the leaderboard to a pilot's career, and on to their nemesis.
import type { Pilot } from '@podbay/formats';
import { expect, it, onTestFinished } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { storeResults } from '../support/history';
import { createAdmin, leavePicturesUndrawn, PATIENCE } from '../support/pages';

const ACE = '<b>Ace</b>';

it("leads from the leaderboard to a pilot's career", async () => {
  const [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  onTestFinished(async () => {
    await browser.close();
    await venue.close();
  });
  const enrol = async (callsign: string) =>
    (await venue.call<Pilot>('POST', 'pilots', { callsign })).id;
  const [ace, rival] = [await enrol(ACE), await enrol('نسر')];
  const duels = Array.from({ length: 12 }, (_, flown) => [
    { pilotId: ace, score: 900 + flown, kills: 2, deaths: 1, killsOf: [0, 2] },
    { pilotId: rival, score: 300, kills: 1, deaths: 2, killsOf: [1] },
  ]);
  await storeResults(venue, duels);

  const page = await browser.newPage();
  await leavePicturesUndrawn(page);
  await createAdmin(page, venue);
  await page.getByRole('link', { name: 'Pilots', exact: true }).click();
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await page.getByRole('radio', { name: 'All time' }).click();
  const leader = page.getByRole('table', { name: 'Leaders' }).getByRole('link').first();
  expect(await leader.innerText()).toBe(ACE);
  await expectAccessible(page);

  await leader.click();
  const panel = (name: string) => page.getByRole('region', { name, exact: true });
  await page.getByRole('heading', { name: ACE }).waitFor();
  expect(await panel('Ranks').locator('[aria-current]').innerText()).toContain('Ironhand');
  expect(await panel('Personal bests').innerText()).toContain('911');
  expect(await panel('Achievements').innerText()).toMatch(/Hat trick\s+.*\s+Earned/);
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect.poll(() => panel('Missions').getByText('No longer kept').count(), PATIENCE).toBe(2);
  await expectAccessible(page);

  await panel('Nemesis').getByRole('link').click();
  await page.getByRole('heading', { name: 'نسر' }).waitFor();
});
