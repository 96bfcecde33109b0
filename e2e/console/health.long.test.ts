// What the operator sees of a locked database: on whichever page is open, and on the health page.
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { lockDatabase } from '../support/failing-storage';
import { createAdmin } from '../support/pages';

let venue: ConsoleProcess;
let browser: Browser;

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
});

afterAll(() => Promise.all([browser.close(), venue.close()]));

test('an alarm comes up unasked, leads to the health page, and goes when its cause does', async () => {
  const page = await browser.newPage();
  await createAdmin(page, venue);
  const unlock = await lockDatabase(venue);
  await page.getByRole('alert').filter({ hasText: 'locked the database' }).waitFor();

  await page.getByRole('link', { name: 'Health' }).click();
  await page.getByText('Locked', { exact: true }).waitFor();
  const alarms = page.getByRole('region', { name: 'Alarms' });
  expect(await alarms.textContent()).toContain('Close whatever has podbay.db open.');
  await expectAccessible(page);

  await unlock();
  await page.getByText('Working', { exact: true }).waitFor();
  expect(await alarms.textContent()).not.toContain('locked');
});
