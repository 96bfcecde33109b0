// Check-in and parties, on the built console. Each test goes on from where the last left off.
import type { List, MissionView, Party, Pilot } from '@podbay/formats';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser, WITHOUT_WEBGL } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { HeadlessPods } from '../support/headless-pods';
import { createAdmin, PATIENCE } from '../support/pages';

let venue: ConsoleProcess;
let browser: Browser;
let page: Page;
let pods: HeadlessPods;
let keystrokes = 0;
const pageErrors: Error[] = [];

const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
const callsign = (row: number): Locator =>
  page.getByLabel(`Callsign of pilot ${row}`, { exact: true });
const focused = (control: Locator): Promise<void> => control.and(page.locator(':focus')).waitFor();
const mission = (id: number): Promise<MissionView> => venue.call('GET', `missions/${id}`);

async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
  keystrokes += keys.flatMap((key) => key.split('+')).length;
}

/** A capital is two keys. */
async function type(text: string): Promise<void> {
  await page.keyboard.type(text);
  keystrokes += text.replace(/\p{Lu}/gu, '⇧$&').length;
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser(WITHOUT_WEBGL)]);
  pods = new HeadlessPods(venue);
  await Promise.all(Array.from({ length: 8 }, () => pods.pair()));
  page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  page.on('pageerror', (error) => pageErrors.push(error));
  await createAdmin(page, venue);
});

afterEach(() => expect(pageErrors).toEqual([]));

afterAll(async () => {
  pods.hangUp();
  await browser.close();
  await venue.close();
});

it('seats and launches eight walk-ins by keyboard alone', async () => {
  const add = (pilot: object): Promise<Pilot> => venue.call('POST', 'pilots', pilot);
  const kestrel = await add({ callsign: 'Késtrel', vehicle: 'flicker', experience: 'expert' });
  await add({ callsign: 'Max', vehicle: 'goad', experience: 'veteran' });

  await press('F2');
  await focused(callsign(1));
  await type('Max');
  await page.getByRole('option', { name: /^Max/ }).waitFor();
  await expectAccessible(page);
  await press('Enter');
  await type('kes');
  await page.getByRole('option', { name: /^Késtrel/ }).waitFor();
  await press('ArrowDown', 'Enter');
  await type('Priya');
  await press('F3', 'Shift+F4', 'Enter');
  for (const name of ['Max', 'Thunderbolt', 'Oluwaseun', 'Big Red']) {
    await type(name);
    await press('Enter');
  }
  await press('Enter');
  await focused(button('Load now'));
  await press('Enter');
  await focused(page.getByRole('button', { name: /^Launch/ }));
  await expect.poll(async () => (await mission(1)).state, PATIENCE).toBe('ready');
  await press('Enter');
  await expect.poll(async () => (await mission(1)).state, PATIENCE).toBe('running');

  expect((await mission(1)).hosts).toMatchObject([
    { callsign: 'Max', guest: true, vehicle: 'warden', station: { name: 'Pod 1' } },
    { callsign: 'Késtrel', pilotId: kestrel.id, vehicle: 'flicker', experience: 'expert' },
    { callsign: 'Priya', vehicle: 'bastille', experience: 'expert' },
    { callsign: 'Max 2', guest: true, experience: 'novice' },
    { callsign: 'Thunderbolt' },
    { callsign: 'Oluwaseun' },
    { callsign: 'Big Red' },
    { callsign: expect.stringMatching(/^\w+ \w+$/), station: { name: 'Pod 8' } },
  ]);
  // The manual quotes this figure.
  expect(keystrokes).toBe(63);
});

it('queues the next group while that one flies, and keeps it over a visit elsewhere', async () => {
  await venue.call('PUT', 'roster/blocklist', { lines: ['rotter'] });
  await press('F2');
  await focused(callsign(1));
  await type('Ann');
  await press('F7', 'F7', 'F7', 'F6', 'F6', 'Enter');
  await type('Rotter');
  await page.getByRole('alert').getByText('blocklist').waitFor();
  await page.goBack();
  await press('F2');
  await focused(callsign(3));
  await press('ArrowUp', 'Shift+Delete', 'Control+Enter');

  await page
    .getByText(/^Mission 2 is queued in Bay 1, for about/)
    .first()
    .waitFor();
  expect(await callsign(1).inputValue()).toBe('');
  expect(await mission(2)).toMatchObject({ state: 'scheduled', scenario: 'teams' });
  expect((await mission(2)).hosts[0]).toMatchObject({ callsign: 'Ann', guest: true });
  await venue.call('POST', 'missions/2/abort');
  await venue.call('POST', 'missions/1/abort');
});

it('queues the same group once on a double click', async () => {
  await page.goto(`${venue.url}/history/1`);
  await button('Same group again').dblclick();
  await page
    .getByText(/^Mission 3 is queued/)
    .first()
    .waitFor();
  expect((await venue.call<List<MissionView>>('GET', 'missions')).total).toBe(3);
  await venue.call('POST', 'missions/3/abort');
});

it('makes a preset and a party, whose standings print on one page', async () => {
  await page.goto(`${venue.url}/parties`);
  await button('New preset').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name', { exact: true }).fill('Birthday');
  await dialog.getByLabel('Weather').selectOption('snow');
  await expectAccessible(page);
  await button('Save preset').click();
  await dialog.waitFor({ state: 'hidden' });

  const names = [...'ABCDEFGHIJKLMN'].map((letter, index) => `${index + 1}. Guest ${letter}`);
  await page.getByLabel('Names').fill(names.join('\n'));
  await page.getByText('2 rounds, in heats of 7 and 7').waitFor();
  await expectAccessible(page);
  await button('Queue 4 heats').click();
  await page.getByRole('rowheader', { name: 'Guest N' }).waitFor();
  await expectAccessible(page);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);

  await button('Cancel heats').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Cancel heats' }).click();
  await page.getByText('Cancelled').waitFor();
  const { heats } = await venue.call<Party>('GET', 'parties/1');
  const cancelled = { mission: { state: 'aborted', weather: 'snow' } };
  expect(heats).toMatchObject(Array(4).fill(cancelled));
});
