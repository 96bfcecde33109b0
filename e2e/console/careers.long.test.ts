// From the leaderboard to a pilot's career, and on to their nemesis.
import { expect, it, onTestFinished } from 'vitest';
import { storeGuest, storeResult } from '../../apps/console/src/server/careers/testing';
import { openDatabase } from '../../apps/console/src/server/database/database';
import { expectAccessible } from '../support/axe';
import { launchBrowser } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { createAdmin, leavePicturesUndrawn } from '../support/pages';

const ACE = '<b>Ace</b>';

it("leads from the leaderboard to a pilot's career", async () => {
  const [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  onTestFinished(async () => {
    await browser.close();
    await venue.close();
  });
  const database = await openDatabase(venue.dataDir);
  const [ace, rival] = [await storeGuest(database, ACE), await storeGuest(database, 'نسر')];
  for (let flown = 0; flown < 12; flown++) {
    await storeResult(database, [
      { pilot: ace, score: 900 + flown, killsOf: [0, 2] },
      { pilot: rival, score: 300, killsOf: [1] },
    ]);
  }
  await database.$disconnect();
  // Reading a career has the logbook count what was stored behind the console's back.
  await venue.call('GET', `pilots/${ace.id}/career`);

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
  await expect.poll(() => panel('Missions').getByText('No longer kept').count()).toBe(2);
  await expectAccessible(page);

  await panel('Nemesis').getByRole('link').click();
  await page.getByRole('heading', { name: 'نسر' }).waitFor();
});
