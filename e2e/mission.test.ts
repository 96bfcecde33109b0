// The whole job, through the pages of the built product. Each test goes on from the last.
import { readSpool } from '@podbay/formats';
import { Playback, spoolInfo } from '@podbay/sim';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { LAN_NAME, launchBrowser } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import {
  createAdmin,
  gauge,
  leavePicturesUndrawn,
  leaveScenesUndrawn,
  PATIENCE,
  scoresOn,
  SMALL_SCREEN,
} from './support/pages';

const TRIGGER_KEYS = ['Space', 'f', 'g'];

let venue: ConsoleProcess;
let browser: Browser;
/** One browser profile holds all four stations. */
let stations: BrowserContext;
let desk: Page;
let hunter: Page, quarry: Page, camera: Page, review: Page;
let result: string[][];
const pageErrors: Error[] = [];

const click = (name: string) => desk.getByRole('button', { name, exact: true }).click();
const follow = (name: string) => desk.getByRole('link', { name, exact: true }).click();
const row = (name: string) => desk.getByRole('group', { name, exact: true });

async function pair(path: string, name: string): Promise<Page> {
  const page = await stations.newPage();
  // One pod shows that a scene can be drawn. Four would only wait for each other.
  if (name !== 'Pod 1') await leaveScenesUndrawn(page);
  await page.goto(path);
  await click(`Accept ${await page.getByLabel('Pairing code').innerText()}`);
  await expect.poll(() => page.title(), PATIENCE).toBe(`${name} · Podbay`);
  return page;
}

async function expectResultEverywhere(): Promise<void> {
  await review.getByRole('list', { name: 'Pilots' }).getByText('Wraith').click();
  await review.getByRole('button', { name: 'Take the controls' }).click();
  await review.getByRole('slider', { name: 'Position' }).waitFor();
  await review.keyboard.press('End');
  for (const page of [hunter, quarry, desk]) {
    expect(await scoresOn(page), page.url()).toEqual(result);
  }
  // Beside a podium, or in a small player, the table has no room for the damage dealt and taken.
  for (const page of [camera, review]) {
    expect(await scoresOn(page), page.url()).toEqual(result.map((cells) => cells.toSpliced(4, 2)));
  }
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  const baseURL = venue.url.replace('127.0.0.1', LAN_NAME);
  stations = await browser.newContext({ baseURL, viewport: SMALL_SCREEN });
  desk = await browser.newPage({ baseURL: venue.url, reducedMotion: 'reduce' });
  for (const context of [stations, desk.context()]) {
    context.setDefaultTimeout(PATIENCE.timeout);
    context.on('weberror', (error) => pageErrors.push(error.error()));
  }
  await venue.undelayLiveCams();
  await leavePicturesUndrawn(desk);
  await createAdmin(desk, venue);
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('pairs two pods, a live cam and a review station, in one browser on plain HTTP', async () => {
  await follow('Stations');
  hunter = await pair('/pod', 'Pod 1');
  quarry = await pair('/pod', 'Pod 2');
  camera = await pair('/camera', 'Live cam');
  review = await pair('/review', 'Debrief');
  expect(await hunter.evaluate(() => isSecureContext)).toBe(false);
});

it('schedules a mission, briefs its pilots, and launches it with a countdown', async () => {
  await follow('New mission');
  for (const [pod, pilot, zone] of [
    ['Pod 1', 'Wraith', 'one'],
    ['Pod 2', 'Anvil', 'two'],
  ]) {
    await row(pod).getByLabel('Pilot').fill(pilot);
    await desk.keyboard.press('Tab');
    await row(pod).getByLabel('Drop zone').selectOption(zone);
    await row(pod).getByLabel('Experience').selectOption('veteran');
  }
  await click('Load now');
  await hunter.getByRole('heading', { name: 'Wraith' }).waitFor();
  await camera.getByRole('region', { name: 'Line-up' }).getByText('Anvil').waitFor();

  const countdowns = [hunter, quarry].map((pod) => pod.getByText('Launch in').waitFor());
  await click('Launch');
  await Promise.all(countdowns);
});

it('drives with real keys, and comes back in the same place after a reload', async () => {
  // The two face each other along an open lane, 320 m apart.
  await expect.poll(() => gauge(hunter, 'Range'), PATIENCE).toBeGreaterThan(300);
  await hunter.keyboard.down('Shift');
  await hunter.keyboard.down('w');
  await expect.poll(() => gauge(hunter, 'Range'), PATIENCE).toBeLessThan(280);
  await hunter.keyboard.up('w');
  await hunter.keyboard.up('Shift');
  await expect.poll(() => gauge(hunter, 'Speed'), PATIENCE).toBe(0);
  const range = await gauge(hunter, 'Range');

  await hunter.reload();
  await expect
    .poll(async () => Math.abs((await gauge(hunter, 'Range')) - range), PATIENCE)
    .toBeLessThan(2);
});

it('scores a kill, which both pods and the live cam announce, and the victim returns', async () => {
  const announced = [
    hunter.getByText('You destroyed Anvil').waitFor(),
    quarry.getByText('Destroyed by Wraith').waitFor(),
    camera
      .getByRole('log', { name: 'Kills', includeHidden: true })
      .getByText(/Wraith.*Anvil/)
      .waitFor({ state: 'attached' }),
  ];
  for (const key of TRIGGER_KEYS) await hunter.keyboard.down(key);
  await Promise.all(announced);
  for (const key of TRIGGER_KEYS) await hunter.keyboard.up(key);
  await quarry.getByText('Destroyed by Wraith').waitFor({ state: 'detached' });
  expect(await gauge(hunter, 'Score')).toBeGreaterThan(300);
});

it('shows the same scores on the pods, the live cam, the replay and the history page', async () => {
  await click('Stop');
  await click('Stop mission');
  result = await scoresOn(hunter);
  expect(result.map((cells) => cells.slice(0, 4))).toEqual([
    ['1', 'Wraith', '1', '0'],
    ['2', 'Anvil', '0', '1'],
  ]);
  await follow('History');
  await follow('Mission 1');
  await expectResultEverywhere();
});

it('leaves the mission as last.spl and last.egg', async () => {
  const spool = readSpool(await readFile(join(venue.dataDir, 'last.spl')), 'last.spl');
  const { complete, scores } = spoolInfo(new Playback(spool));
  expect(complete).toBe(true);
  expect(scores.map(({ score }) => String(score))).toEqual(result.map((cells) => cells.at(-1)));
  expect(await readFile(join(venue.dataDir, 'last.egg'), 'utf8')).toBe(spool.files.egg);
});

it('shows them again after the console and every station have restarted', async () => {
  const [storageState, screens] = [await stations.storageState(), [hunter, quarry, camera, review]];
  const addresses = screens.map((page) => page.url().replace(/\?.*/, ''));
  await Promise.all([stations.close(), venue.stop()]);
  await venue.start();

  stations = await browser.newContext({ storageState, viewport: SMALL_SCREEN });
  stations.setDefaultTimeout(PATIENCE.timeout);
  await leaveScenesUndrawn(stations);
  const rebooted: Page[] = [];
  for (const address of addresses) {
    const page = await stations.newPage();
    await page.goto(address);
    await page.waitForURL(/slot=/);
    rebooted.push(page);
  }
  [hunter, quarry, camera, review] = rebooted;
  await desk.reload();
  await expectResultEverywhere();
  await quarry.getByRole('region', { name: 'Your result' }).getByText('Anvil').waitFor();
});

it('moves a station to the app of the role that its next egg gives it', async () => {
  await follow('New mission');
  await row('Pod 1').getByLabel('Role').selectOption('camera');
  await row('Pod 2').getByLabel('Pilot').fill('Anvil');
  await desk.keyboard.press('Tab');
  await click('Load now');
  await hunter.getByRole('region', { name: 'Line-up' }).waitFor();
  expect([new URL(hunter.url()).pathname, await hunter.title()]).toEqual([
    '/camera',
    'Pod 1 · Podbay',
  ]);

  await click('Abort');
  await click('Abort mission');
  await quarry.getByText('Take your seat').waitFor();
});
