// The Pilots page, on the built console. Each test goes on from where the last left off.
import { readFile } from 'node:fs/promises';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { createAdmin, PATIENCE } from '../support/pages';

const CLUB = `Saturday club

Call sign;Full name;E-mail;Level;Mech;Paid
Høvding;Søren Kjær;soren@example.org;Veteran;Warden;yes
Hovding2;Søren Kjær;;;;no
Rook;Zoë Roux;zoe;;;yes
=Sum;Ada Byron;ada@example.org;expert;;yes
`;

let venue: ConsoleProcess;
let browser: Browser;
let page: Page;
const pageErrors: Error[] = [];

const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
const show = (name: string): Promise<void> => page.getByRole('radio', { name }).click();

function expectCallsigns(callsigns: string[]): Promise<void> {
  return expect
    .poll(() => page.getByRole('rowheader').allInnerTexts(), PATIENCE)
    .toEqual(callsigns);
}

function pick(buffer: Buffer): Promise<void> {
  return page
    .getByLabel('Roster file')
    .setInputFiles({ name: 'club.csv', mimeType: 'text/csv', buffer });
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  page.on('pageerror', (error) => pageErrors.push(error));
  await createAdmin(page, venue);
  await page.goto(`${venue.url}/pilots`);
});

afterEach(() => expect(pageErrors).toEqual([]));

afterAll(async () => {
  await browser.close();
  await venue.close();
});

it('previews a file, imports it, and exports it again', async () => {
  await pick(Buffer.from(CLUB, 'latin1'));
  expect(await page.getByRole('alert').innerText()).toContain('CSV UTF-8');

  await pick(Buffer.from(CLUB));
  await page.getByText(/Line 6.*Email "zoe"/).waitFor();
  await expectAccessible(page);
  expect(await venue.call('GET', 'pilots')).toMatchObject({ total: 0 });
  await button('Import pilots').click();
  await expectCallsigns(['=Sum', 'Høvding', 'Hovding2']);
  await expectAccessible(page);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export' }).click(),
  ]);
  await pick(await readFile(await download.path()));
  await page.getByText('This file would change nothing.').waitFor();
  await button('Cancel').click();
});

it('merges a duplicate, and erases personal details', async () => {
  await page.getByLabel('Search pilots').fill('KJAER');
  await expectCallsigns(['Høvding', 'Hovding2']);
  await button('Merge Hovding2').click();
  await page.getByRole('radio', { name: /Høvding/ }).check();
  await expectAccessible(page);
  await button('Merge pilots').click();
  await expectCallsigns(['Høvding']);

  await button('Erase the details of Høvding').click();
  await button('Erase details').click();
  await page.getByText('No pilot matches').waitFor();
  await page.getByLabel('Search pilots').fill('');
});

it('registers a guest, with only the namesake that is ticked', async () => {
  for (const friend of ['Bo', 'Cy', 'Di']) {
    const hosts = ['Max', friend].map((name) => ({
      address: name,
      role: 'pod',
      name,
      vehicle: 'warden',
    }));
    await venue.call('POST', 'missions', { map: 'grass', scenario: 'freeforall', hosts });
  }
  await show("Today's guests");
  await expectCallsigns(['Di', 'Max', 'Cy', 'Max', 'Bo', 'Max']);
  await expectAccessible(page);

  await button('Register Max').first().click();
  await page.getByRole('checkbox', { name: /with Bo/ }).check();
  await expectAccessible(page);
  await button('Register pilot').click();
  await expectCallsigns(['Di', 'Cy', 'Max', 'Bo']);

  await button('Register Max').click();
  await button('Same person').click();
  await expectCallsigns(['Di', 'Cy', 'Bo']);
});

it('blocks callsigns by a list that can be tried first', async () => {
  await show('Blocklist');
  await page.getByLabel('Blocked words').fill('goblin\n*troll*');
  await page.getByLabel('Try a callsign').fill('G0BL1N');
  await page.getByText('Blocked, by the line “goblin”').waitFor();
  await expectAccessible(page);
  await button('Save blocklist').click();
  await page.getByText('2 lines', { exact: true }).waitFor();

  await button('Add pilot').click();
  await page.getByLabel('Callsign', { exact: true }).fill('Ströller');
  await button('Save pilot').click();
  await page.getByRole('dialog').getByText("is on the venue's blocklist").waitFor();
});
