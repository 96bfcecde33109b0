// The owner's pages, and an operator on a second screen, on plain HTTP at a LAN name.
import type { List, MissionView } from '@podbay/formats';
import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { expectAccessible } from '../support/axe';
import { LAN_NAME, launchBrowser } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { createAdmin, PATIENCE } from '../support/pages';

let venue: ConsoleProcess;
let browser: Browser;
let owner: Page;
let operator: Page;
let missionId: number;

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();
const open = (name: string): Promise<void> =>
  owner.getByRole('link', { name, exact: true }).click();
const stateOfMission = async (): Promise<string> =>
  (await venue.call<MissionView>('GET', `missions/${missionId}`)).state;

async function savedCsv(): Promise<string> {
  const [download] = await Promise.all([owner.waitForEvent('download'), open('Save CSV')]);
  return readFileSync(await download.path(), 'utf8');
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  const tablet = { viewport: { width: 1024, height: 768 } };
  [owner, operator] = await Promise.all([browser.newPage(tablet), browser.newPage(tablet)]);
  await createAdmin(owner, venue);

  const hosts = [{ address: 'bot-1', role: 'pod', vehicle: 'warden', bot: 'novice' }];
  missionId = (await venue.call<MissionView>('POST', 'missions', { length: 1, hosts })).id;
  await venue.call('POST', `missions/${missionId}/load`);
  await vi.waitUntil(async () => (await stateOfMission()) === 'ready', PATIENCE);
  await venue.call('POST', `missions/${missionId}/launch`);
});

afterAll(() => Promise.all([browser.close(), venue.close()]));

test('an operator is added, kept out of the owner’s pages, promoted and removed', async () => {
  await open('Owner');
  await open('Staff');
  await press(owner, 'Add account');
  await owner.getByLabel('Name').fill('Sam');
  await owner.getByLabel('Password').fill('battery staple');
  await expectAccessible(owner);
  await owner.keyboard.press('Enter');
  await owner.getByRole('rowheader', { name: 'Sam' }).waitFor();
  await expectAccessible(owner);

  await operator.goto(`${venue.url.replace('127.0.0.1', LAN_NAME)}/log`);
  await operator.getByLabel('Name').fill('Sam');
  await operator.getByLabel('Password').fill('battery staple');
  await operator.keyboard.press('Enter');
  await operator.getByText('This page is for admins').waitFor();
  await expectAccessible(operator);

  await press(owner, 'Edit Sam');
  await owner.getByLabel('Role').selectOption('admin');
  await press(owner, 'Save account');
  await operator.getByRole('cell', { name: 'Made Sam an admin' }).waitFor();

  await press(owner, 'Remove Sam');
  await press(owner, 'Remove account');
  await operator.getByRole('button', { name: 'Sign in' }).waitFor();
});

test('a request whose answer is lost, and a double click, each act once', async () => {
  await owner.route(
    '**/api/tokens',
    async (route) => {
      await route.fetch();
      await route.abort('connectionreset');
    },
    { times: 1 },
  );
  await press(owner, 'Make token');
  await owner.getByLabel('Name').fill('Bookings');
  await owner.keyboard.press('Enter');
  expect(await owner.getByLabel('The token').inputValue()).toMatch(/^podbay_/);
  expect((await venue.call<List<object>>('GET', 'tokens')).total).toBe(2);

  await open('Settings');
  await owner.getByLabel('Time zone').selectOption('Pacific/Auckland');
  await owner.getByRole('button', { name: 'Save settings' }).dblclick({ delay: 120 });
  await owner.getByText('Settings saved.').first().waitFor();
  await expectAccessible(owner);

  await open('Owner');
  await open('Log');
  await owner.getByLabel('Search').fill('auckland');
  await expect.poll(() => owner.locator('tbody time').count(), PATIENCE).toBe(1);
  await expectAccessible(owner);
  expect(await savedCsv()).toMatch(/What\r\n[^,]+,Morgan,"Saved the settings: [^\n]+\n$/);
});

test('the report has the mission that was flown, as a chart, a table and CSV', async () => {
  await expect.poll(stateOfMission, PATIENCE).toBe('finished');
  await open('Report');
  // From yesterday, so that it does not matter if midnight has just passed.
  await press(owner, 'Previous day');
  await owner.getByRole('radio', { name: 'Custom' }).click();
  const tomorrow = new Date(Date.now() + 24 * 3_600_000).toISOString().slice(0, 10);
  await owner.getByLabel('Last day').fill(tomorrow);
  await owner.getByRole('img', { name: 'Missions by day' }).waitFor();
  await press(owner, 'Missions by hour, as a table');
  const cells = owner.getByRole('table', { name: 'Missions by hour' }).getByRole('cell');
  expect(await cells.allInnerTexts()).toEqual(['1']);
  await expectAccessible(owner);
  expect(await savedCsv()).toMatch(/Day \(Pacific\/Auckland\),Missions,.*\n[\d-]{10},1,0,/s);
});
