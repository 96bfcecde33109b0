// Two bays run from the desk, with headless pods. Each test goes on from where the last left off.
import type { Bay, MissionView } from '@podbay/formats';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { HeadlessPods } from '../support/headless-pods';
import { createAdmin, PATIENCE } from '../support/pages';

const PODS_PER_BAY = 8;

let venue: ConsoleProcess;
let browser: Browser;
let page: Page;
let pods: HeadlessPods;
const pageErrors: Error[] = [];

const bay = (name: string): Locator => page.getByRole('region', { name, exact: true });
const button = (name: string, within: Page | Locator = page): Locator =>
  within.getByRole('button', { name, exact: true });
const pod = (number: number) => pods.at(number);
const rowOf = (callsign: string): Locator => page.getByRole('row', { name: new RegExp(callsign) });
const read = (id: number): Promise<MissionView> => venue.call('GET', `missions/${id}`);

/** The callsigns are seated in order, from the pod of that number on. */
async function load(firstPod: number, callsigns: string): Promise<number> {
  const hosts = callsigns.split(' ').map((name, seat) => {
    return {
      address: pod(firstPod + seat).address,
      role: 'pod',
      name,
      vehicle: 'warden',
    };
  });
  const { id } = await venue.call<MissionView>('POST', 'missions', { hosts });
  await venue.call('POST', `missions/${id}/load`);
  return id;
}

async function choose(menu: string, item: string, within: Page | Locator = page): Promise<void> {
  await button(menu, within).click();
  await page.getByRole('menuitem', { name: item }).click();
}

function shows(bayName: string, state: string): Promise<void> {
  return bay(bayName).locator('header').getByText(state, { exact: true }).waitFor();
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  const viewport = { width: 1920, height: 1080 };
  page = await browser.newPage({ baseURL: venue.url, viewport, reducedMotion: 'reduce' });
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => pageErrors.push(error));
  await createAdmin(page, venue);
  const second = await venue.call<Bay>('POST', 'bays', { name: 'Bay 2' });
  pods = new HeadlessPods(venue);
  for (const bayId of [1, second.id]) await pods.fillBay(bayId, PODS_PER_BAY);
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

afterAll(async () => {
  pods.hangUp();
  await Promise.all([browser.close(), venue.close()]);
});

it('clears what blocks a launch in place, and puts the focus on Launch as it lights', async () => {
  for (const number of [2, 3, 4]) pod(number).hangUp();
  const id = await load(1, 'Wraith Anvil Kestrel Magpie');
  await page.goto(`/?launch=${id}`);
  await bay('Bay 1').getByText('Pod 2 is offline. Pod 3 is offline. Pod 4 is offline.').waitFor();
  expect(await button('Launch').isDisabled()).toBe(true);
  await expectAccessible(page);

  await button('Move to a spare pod: Pod 2').click();
  await button('Move pilot').click();
  await button('Put a bot in its place: Pod 3').click();
  await button('Go without: Pod 4').click();
  await button('Launch').and(page.locator(':focus')).waitFor();
  const seats = await bay('Bay 1')
    .getByRole('list', { name: 'Pilots' })
    .locator('li')
    .allInnerTexts();
  expect(seats.map((text) => text.split(/\s+/).slice(0, 3).join(' '))).toEqual([
    'Wraith Pod 1',
    'Anvil Pod 5',
    'Bot 1 Novice',
  ]);

  const headers = { authorization: `Bearer ${pod(1).secret}` };
  await fetch(`${venue.url}/api/station/seated`, { method: 'POST', headers });
  await bay('Bay 1').getByText('1 of 2 seated').waitFor();
  await bay('Bay 1').getByRole('button', { name: 'Picks off' }).click();
  await expect
    .poll(() => pod(1).station.status.orders?.assignment, PATIENCE)
    .toMatchObject({ isSeated: true, mayChoose: true });
});

it('asks which when L could mean either bay, and fits both on one screen', async () => {
  await load(9, 'Juniper Rook Sable Tundra Cinder Vesper Halcyon Quill');
  await page.getByRole('link', { name: 'Desk', exact: true }).click();
  await shows('Bay 2', 'Ready');
  await page.keyboard.press('l');
  await page.getByRole('dialog', { name: 'Launch which?' }).waitFor();
  await page.keyboard.press('2');
  await shows('Bay 2', 'Running');
  expect((await read(1)).state).toBe('ready');
  await page.keyboard.press('l');

  await bay('Bay 1')
    .getByRole('img', { name: /Live map.*Wraith is in the/ })
    .waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await expectAccessible(page);
  await button('Abort', bay('Bay 2')).click();
  await button('Abort mission').click();
  await shows('Bay 2', 'Standing by');
});

it('shows a call for help on any page, until it is answered', async () => {
  await page.getByRole('link', { name: 'History', exact: true }).click();
  pod(1).station.callForHelp();
  await page.getByText('Pod 1 needs help · Wraith').waitFor();
  await expectAccessible(page);
  await button('Answer Pod 1').click();
  await button('Answer Pod 1').waitFor({ state: 'detached' });
  await page.goBack();
});

it('messages a pod, pauses once for a double click, and adds time', async () => {
  await choose('Actions for Wraith', 'Send a message');
  await page.getByLabel('Message', { exact: true }).fill('Look left');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect.poll(() => pod(1).station.status.message, PATIENCE).toBe('Look left');
  expect(pod(5).station.status.message).toBeNull();

  await expect.poll(() => button('Stop').isEnabled(), PATIENCE).toBe(true);
  await button('Pause').dblclick({ delay: 150 });
  await shows('Bay 1', 'Paused');
  const secondsLeft = async (): Promise<number> => (await read(1)).clock?.remainingSeconds ?? 0;
  const before = await secondsLeft();
  await choose('Add time', '2 minutes');
  await expect.poll(secondsLeft, PATIENCE).toBeCloseTo(before + 120, -1);
  await button('Resume').click();
  await shows('Bay 1', 'Running');
});

it('seats a latecomer, moves a pilot and removes one, on a tablet', async () => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await button('Latecomer').click();
  await page.getByLabel('Callsign').fill('Zoë');
  await page.keyboard.press('Enter');
  await rowOf('Zoë Pod 6').waitFor();

  await choose('Actions for Wraith', 'Move to a spare pod');
  await page.getByLabel('Spare pod').selectOption('Pod 8');
  await button('Move pilot').click();
  await rowOf('Wraith Pod 8').waitFor();

  await choose('Actions for Anvil', 'Remove from the mission');
  await button('Remove pilot').click();
  await rowOf('Anvil Removed').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});

it('keeps the result in its bay, and queues the same group from there', async () => {
  await button('Stop').click();
  await button('Stop mission').click();
  const last = page.getByRole('group', { name: 'Last in Bay 1' });
  await last.getByRole('link', { name: 'Mission 1' }).waitFor();
  await expectAccessible(page);
  await button('Same group again', last).click();
  await bay('Bay 1').getByText('Mission 3').first().waitFor();
});

it('counts down an auto-launch, and re-flies a mission', async () => {
  await shows('Bay 1', 'Ready');
  await choose('Auto-launch off', 'Launch 60 s after it is ready', bay('Bay 1'));
  await page.getByRole('timer', { name: 'Launching in' }).waitFor();
  await button('Launch').click();
  await button('Re-fly').click();
  await button('Re-fly mission').click();
  await bay('Bay 1').getByText('Mission 4').first().waitFor();
  expect((await read(3)).state).toBe('aborted');
});
