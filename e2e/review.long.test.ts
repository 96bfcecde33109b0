// The debrief room, on the built product. Each test goes on from where the last left off.
import type {
  List,
  MissionView,
  ScoreRow,
  SpoolEntry,
  Station,
  UploadReceipt,
} from '@podbay/formats';
import { eggOf } from '@podbay/sim/testing';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { expectAccessible } from './support/axe';
import { LAN_NAME, launchBrowser } from './support/browser';
import { ConsoleProcess, podbay, SHORT_COUNTDOWN } from './support/console-process';
import { Gamepads, PAD_BUTTON } from './support/gamepads';
import { createAdmin, PATIENCE } from './support/pages';

let venue: ConsoleProcess;
let browser: Browser;
let page: Page, desk: Page;
let gamepads: Gamepads;
let station: Station;
let first: MissionView, second: MissionView;
let local: Buffer;
const pageErrors: Error[] = [];

const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
const slider = (): Locator => page.getByRole('slider', { name: 'Position' });
const position = async (): Promise<number> => Number(await slider().inputValue());
const card = (): Locator =>
  desk.getByRole('region', { name: 'Review stations' }).getByRole('group', { name: station.name });
const remote = (name: string): Locator => desk.getByRole('button', { name, exact: true });

async function roomIs(expected: object): Promise<void> {
  const read = async (): Promise<unknown> =>
    (await venue.call<List<Station>>('GET', 'stations')).items[0]?.health.review;
  await expect.poll(read, PATIENCE).toMatchObject(expected);
}

async function expectResult(scores: readonly ScoreRow[]): Promise<void> {
  const cells = page.getByRole('table', { name: 'Scores' }).locator('.callsign, .score');
  const expected = scores.flatMap(({ name, score }) => [name, String(score)]);
  await expect.poll(() => cells.allTextContents(), PATIENCE).toEqual(expected);
}

async function openFile(name: string, buffer: Buffer): Promise<void> {
  await button('Missions').click();
  const choosing = page.waitForEvent('filechooser');
  await button('Open a spool file').click();
  await (await choosing).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function loadMission(title: string): Promise<MissionView> {
  const egg = eggOf([
    { name: 'Anvil', bot: 'veteran' },
    { name: 'Wraith', bot: 'veteran' },
    { address: station.address, role: 'review', vehicle: undefined },
  ]);
  const { id } = await venue.call<MissionView>('POST', 'missions', { egg, title });
  await venue.call('POST', `missions/${id}/load`);
  return missionOnce(id, ({ state, warnings }) => state === 'ready' && warnings.length === 0);
}

async function fly(title: string): Promise<MissionView> {
  const { id } = await loadMission(title);
  await venue.call('POST', `missions/${id}/launch`);
  await missionOnce(id, ({ clock }) => (clock?.elapsedSeconds ?? 0) >= 0.5);
  await venue.call('POST', `missions/${id}/stop`);
  return missionOnce(id, ({ state }) => state === 'finished');
}

async function upload(body: Buffer): Promise<SpoolEntry> {
  const headers = {
    authorization: `Bearer ${venue.token}`,
    'content-type': 'application/octet-stream',
  };
  const answer = await fetch(`${venue.url}/api/spools`, { method: 'POST', headers, body });
  return ((await answer.json()) as UploadReceipt).entry;
}

function missionOnce(id: number, holds: (mission: MissionView) => boolean): Promise<MissionView> {
  return vi.waitUntil(async () => {
    const mission = await venue.call<MissionView>('GET', `missions/${id}`);
    return holds(mission) && mission;
  }, PATIENCE);
}

async function simulateSpool(): Promise<Buffer> {
  const [egg, spool] = [join(venue.dataDir, 'away.egg'), join(venue.dataDir, 'away.spl')];
  await writeFile(
    egg,
    eggOf([{ name: 'Кречет' }, { name: 'Heron' }], { map: 'arena1', length: 60 }),
  );
  await podbay('simulate', egg, '--out', spool, '--seed', '1');
  return readFile(spool);
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(SHORT_COUNTDOWN), launchBrowser()]);
  page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  desk = await browser.newPage({ viewport: { width: 800, height: 600 } });
  for (const each of [page, desk]) {
    each.setDefaultTimeout(PATIENCE.timeout);
    each.on('pageerror', (error) => pageErrors.push(error));
  }
  gamepads = await Gamepads.install(page);
  await page.goto(`${venue.url.replace('127.0.0.1', LAN_NAME)}/review`);
  const code = await page.getByLabel('Pairing code').textContent();
  station = await venue.call<Station>('POST', 'stations', { code });
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

afterAll(async () => {
  await browser.close();
  await venue.close();
});

it('has nothing to list before any mission', async () => {
  await button('Missions').click();
  await page.getByRole('heading', { name: 'No missions yet' }).waitFor();
  await button('Close').click();
});

it('shows a group its names, keeps the next waiting, and is held and started from the desk', async () => {
  await createAdmin(desk, venue);
  [first, local] = await Promise.all([fly('Stag party'), simulateSpool()]);
  await page.getByRole('heading', { name: 'Stag party' }).waitFor();
  await card().getByRole('button', { name: 'Hold' }).click();
  await page.getByText('The operator will start it shortly').waitFor();
  expect(await page.getByRole('list', { name: 'Pilots' }).innerText()).toMatch(/Anvil[^]*Wraith/);

  second = await fly('Hen party');
  await card().getByRole('list', { name: 'Waiting' }).getByText('Hen party').waitFor();
  await page.reload();
  await page.getByText('The operator will start it shortly').waitFor();
  await card().getByRole('button', { name: 'Start', exact: true }).click();
  await roomIs({ phase: 'debrief', on: { spool: first.id }, waiting: [{ spool: second.id }] });
});

it('rests on the ranking, goes hands on, and starts the next group on a button', async () => {
  await button('To the ranking').click();
  await button('Take the controls').click();
  await page.keyboard.press('End');
  await expectResult(first.scores);

  await card().getByRole('button', { name: 'Skip', exact: true }).click();
  await page.getByRole('heading', { name: 'Hen party' }).waitFor();
  await (await gamepads.plug()).press(PAD_BUTTON.y);
  await roomIs({ phase: 'debrief', on: { spool: second.id }, waiting: [] });
  await card().getByRole('button', { name: 'Skip', exact: true }).click();
  await roomIs({ phase: 'idle' });
});

it('opens a link at its time and pilot, and is worked from the console’s remote', async () => {
  const { id } = await upload(local);
  await page.goto(
    `${page.url()}${page.url().includes('?') ? '&' : '?'}mission=${id}&t=0:50&pilot=Heron`,
  );
  await roomIs({ phase: 'player', on: { spool: id }, view: { kind: 'chase', seat: 1 } });
  expect(await position()).toBeGreaterThanOrEqual(50);

  await card().getByRole('link').click();
  await remote('0.1×').click();
  await desk.getByRole('button', { name: /^Кречет -?\d/ }).click();
  const line = desk.getByRole('list', { name: 'Кречет’s points' }).getByRole('button').first();
  const [, seconds] = /0:(\d\d)/.exec(await line.innerText()) ?? [];
  await line.click();
  await roomIs({ speed: 1, view: { seat: 0 } });
  await remote('Pause').click();
  await roomIs({ paused: true });
  // The remote's keys go by what it has last heard.
  await remote('Play').waitFor();
  expect(await position()).toBeGreaterThanOrEqual(Number(seconds) - 3);
  expect(await position()).toBeLessThan(50);

  await desk.getByRole('slider', { name: 'Position' }).fill('20');
  await roomIs({ seconds: 20 });
  for (const key of ['ArrowRight', '-', '6']) await desk.keyboard.press(key);
  await roomIs({ seconds: 25, speed: 0.5, view: { kind: 'map' } });
  await expectAccessible(desk);
});

it('keeps its place through a new egg and a reload', async () => {
  await loadMission('Birthday');
  await page.reload();
  await expect.poll(position, PATIENCE).toBe(25);
  expect(await button('Map').getAttribute('aria-pressed')).toBe('true');
});

it('opens a stored mission, and keeps it on when a file is no spool', async () => {
  await button('Missions').click();
  await page.getByRole('button', { name: 'Stag party' }).first().click();
  await expectResult(first.scores);
  await openFile('holiday.spl', Buffer.from('Wish you were here.'));
  expect(await page.getByRole('alert').textContent()).toContain('holiday.spl: this is not a spool');
  await button('Close').click();
  await expectResult(first.scores);
});

it('plays a cut local spool up to the cut, and says that it is incomplete', async () => {
  // Most of a short spool is its content, so the cut is half way through what follows that.
  const cutAt = Math.round((local.indexOf('blocks') + local.length) / 2);
  await openFile('cut.spl', local.subarray(0, cutAt));
  await page.getByText('This spool is incomplete').waitFor();
  await page.keyboard.press('End');
  await page.getByRole('heading', { name: 'Standings at the cut' }).waitFor();
  expect(await position()).toBeGreaterThan(0);
  expect(await position()).toBeLessThan(60);
});
