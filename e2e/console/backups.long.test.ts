// The backups page: an admin takes a backup, saves it, and restores it, with no hand on the console.
import type { List, Pilot } from '@podbay/formats';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { createAdmin } from '../support/pages';

let venue: ConsoleProcess;
let browser: Browser;
let page: Page;

const press = (name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

async function restoreFile(file: Parameters<Page['setInputFiles']>[1]): Promise<void> {
  await page.getByLabel('Backup file').setInputFiles(file);
  await page.getByRole('alertdialog').getByRole('button', { name: 'Restore' }).click();
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  page = await browser.newPage();
  await createAdmin(page, venue);
});

afterAll(() => Promise.all([browser.close(), venue.close()]));

test('a saved backup is restored from its file, and a wrong file is refused', async () => {
  await venue.call('POST', 'pilots', { callsign: 'Before' });
  await page.getByRole('link', { name: 'Owner', exact: true }).click();
  await page.getByRole('link', { name: 'Backups', exact: true }).click();
  await page.getByLabel('Nights to keep').fill('30');
  await press('Save plan');
  await page.getByText('Nightly backups saved.').first().waitFor();
  await press('Back up now');
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: /^Save manual-/ }).click(),
  ]);
  await venue.call('POST', 'pilots', { callsign: 'After' });

  await restoreFile({ name: 'party.jpg', mimeType: 'image/jpeg', buffer: Buffer.alloc(3e6, 'x') });
  await page.getByRole('alert').getByText('this is not a Podbay backup').waitFor();
  await expectAccessible(page);

  await restoreFile(await saved.path());
  await page.getByLabel('Name').fill('Morgan');
  await page.getByLabel('Password').fill('open the pod bay');
  await page.getByLabel('Password').press('Enter');
  await page.getByText('A backup has been restored.').waitFor();
  expect(await page.getByLabel('Nights to keep').inputValue()).toBe('30');
  expect((await venue.call<List<Pilot>>('GET', 'pilots')).items).toMatchObject([
    { callsign: 'Before' },
  ]);
});
