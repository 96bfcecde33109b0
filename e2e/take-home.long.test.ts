// What goes home: a score sheet's link on a phone, and the one file that plays with no network.
import type { MissionView, SharedTapes, Sheets, TapeList } from '@podbay/formats';
import { eggOf } from '@podbay/sim/testing';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { expectAccessible } from './support/axe';
import { LAN_NAME, launchBrowser } from './support/browser';
import { ConsoleProcess, podbay, SHORT_COUNTDOWN } from './support/console-process';
import { HeadlessPods } from './support/headless-pods';
import { blockIn } from './support/offline-page';
import { PATIENCE, scoresOn } from './support/pages';

const MARKUP = '</script><!--';
const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

let venue: ConsoleProcess;
let pods: HeadlessPods;
let browser: Browser;
let missionId: number;
let file: string;
const pageErrors: Error[] = [];

async function openPage(options: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(PATIENCE.timeout);
  return page.on('pageerror', (error) => pageErrors.push(error));
}

async function flyMission(): Promise<void> {
  const { address } = await pods.pair();
  const egg = eggOf([{ bot: 'veteran' }, { address, name: MARKUP }], { length: 2 });
  ({ id: missionId } = await venue.call<MissionView>('POST', 'missions', { egg }));
  const read = async (): Promise<string> =>
    (await venue.call<MissionView>('GET', `missions/${missionId}`)).state;
  await venue.call('POST', `missions/${missionId}/load`);
  await vi.waitUntil(async () => (await read()) === 'ready', PATIENCE);
  await venue.call('POST', `missions/${missionId}/launch`);
  await vi.waitUntil(async () => (await read()) === 'finished', PATIENCE);
}

async function makeFile(): Promise<void> {
  const [egg, spool, page] = ['egg', 'spl', 'html'].map((type) => join(venue.dataDir, `a.${type}`));
  writeFileSync(egg, eggOf([{ name: 'Anvil' }, { name: MARKUP }], { length: 150 }));
  await podbay('simulate', egg, '--out', spool);
  await podbay('spool', 'page', spool, '--out', (file = page));
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(SHORT_COUNTDOWN), launchBrowser()]);
  pods = new HeadlessPods(venue);
  await Promise.all([flyMission(), makeFile()]);
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

afterAll(async () => {
  pods.hangUp();
  await browser.close();
  await venue.close();
});

it('plays from a file, with sound, views and the debrief, and asks for nothing', async () => {
  const page = await openPage({ ...PHONE, offline: true });
  const url = `${pathToFileURL(file).href}?t=20&pilot=${encodeURIComponent(MARKUP)}`;
  const [requests, complaints]: string[][] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  // A request that the page's own policy stops is reported only here.
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      Object.assign(globalThis, { hasSounded: true });
      start.apply(this, times);
    };
  });
  await page.goto(url);

  const chosen = page.getByRole('combobox', { name: 'Pilot' }).locator(':checked');
  expect(await chosen.textContent()).toBe(MARKUP);
  expect(await page.getByLabel('Position').getAttribute('aria-valuetext')).toMatch(/^0:[2-5]/);
  await page.getByRole('button', { name: 'Chase', pressed: true }).tap();
  await page.waitForFunction('globalThis.hasSounded');

  // The scene alone, since a running clock over a frozen picture would pass for movement.
  const scene = page.locator('canvas').first();
  const pictures = new Set<string>();
  await vi.waitUntil(async () => {
    const picture = await scene.evaluate(
      (canvas: HTMLCanvasElement) =>
        new Promise<string>((resolve) => requestAnimationFrame(() => resolve(canvas.toDataURL()))),
    );
    return pictures.add(picture).size > 3;
  }, PATIENCE);

  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByLabel('Position').fill('1');
  await page.getByRole('button', { name: 'Cockpit' }).tap();
  await page.getByRole('region', { name: `Cockpit of ${MARKUP}` }).waitFor();
  await page.getByRole('button', { name: 'Play debrief' }).tap();
  await page
    .getByRole('group', { name: 'Debrief' })
    .getByRole('button', { name: 'Pause' })
    .waitFor();
  expect(requests.filter((each) => !each.startsWith('data:'))).toEqual([url]);
  expect(complaints).toEqual([]);
  await page.close();
});

it("opens a sheet's link on its pilot, and offers their video first", async () => {
  const { replayUrl } = await venue.call<Sheets>('GET', `missions/${missionId}/sheets`);
  const path = `replays/${replayUrl.split('/').at(-1)}`;
  const phone = await openPage(PHONE);
  await phone.clock.install();
  await phone.goto(`${replayUrl.replace('127.0.0.1', LAN_NAME)}?seat=1`);
  await phone.getByRole('button', { name: 'Chase', pressed: true }).waitFor();
  const video = phone.getByRole('region').first();
  await video.getByText('cannot make videos').waitFor();
  expect(await video.getByRole('heading').innerText()).toBe(`${MARKUP}’s video`);
  expect(await video.getByRole('button').count()).toBe(0);

  // No station is there to render it, so the console's answers are altered as if one were.
  let change: Partial<SharedTapes['tapes'][number]> = {};
  await phone.route('**/tapes', async (route) => {
    if (route.request().method() === 'POST') return route.continue();
    const { tapes } = await venue.call<SharedTapes>('GET', `${path}/tapes`);
    const json = { canRender: true, tapes: tapes.map((tape) => ({ ...tape, ...change })) };
    await route.fulfill({ json });
  });
  await phone.clock.fastForward(10_000);
  await video.getByRole('button', { name: 'Make my video' }).tap();
  await video.getByText('Next in line').waitFor();
  const { tapes } = await venue.call<TapeList>('GET', `missions/${missionId}/tapes`);
  expect(tapes).toMatchObject([{ callsign: MARKUP, state: 'queued' }]);
  change = {
    state: 'done',
    file: { url: '/a', name: 'a.mp4', format: 'mp4', bytes: 1, seconds: 9 },
  };
  expect(await video.getByRole('link', { name: 'Download' }).getAttribute('href')).toBe('/a');
  await expectAccessible(phone);

  const saving = phone.waitForEvent('download');
  await phone.getByRole('region', { name: 'Replay to keep' }).getByRole('link').tap();
  const saved = readFileSync(await (await saving).path(), 'utf8');
  expect(blockIn(saved, 'player').equals(blockIn(readFileSync(file, 'utf8'), 'player'))).toBe(true);
  expect(String(blockIn(saved, 'billing'))).toContain(MARKUP);
  expect(blockIn(saved, 'spool').includes(pods.at(1).address)).toBe(false);

  await phone.route('**/api/replays/*', async (route) => {
    const json = await venue.call<object>('GET', path);
    await route.fulfill({ json: { ...json, removal: 'It was removed.' } });
  });
  await phone.reload();
  await phone.getByText('It was removed.').waitFor();
  expect(await scoresOn(phone)).toHaveLength(2);
  expect(await phone.getByRole('button').or(phone.getByRole('link')).count()).toBe(0);
});
