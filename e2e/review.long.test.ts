// The debrief room, on the built product. Each test goes on from where the last left off.
import type { MissionView, ScoreRow, Station } from '@podbay/formats';
import type { SpoolInfo } from '@podbay/sim';
import { eggOf } from '@podbay/sim/testing';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { LAN_NAME, launchBrowser } from './support/browser';
import { ConsoleProcess, podbay, SHORT_COUNTDOWN } from './support/console-process';

const PATIENCE = { timeout: 30_000, interval: 100 };

let venue: ConsoleProcess;
let browser: Browser;
let page: Page;
let station: Station;
let flown: MissionView;
let local: { bytes: Buffer; scores: ScoreRow[] };
const pageErrors: Error[] = [];

const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
const slider = (): Locator => page.getByRole('slider', { name: 'Position' });
const position = async (): Promise<number> => Number(await slider().inputValue());
// The overlay's words are fallback content, which Playwright finds by label but not by role.
const clockShows = (text: string): Promise<void> =>
  expect.poll(() => page.getByLabel('Time left').textContent(), PATIENCE).toBe(text);
const following = (callsigns: RegExp): Promise<void> =>
  expect.poll(() => page.getByText('Following').textContent(), PATIENCE).toMatch(callsigns);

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

async function loadMission(): Promise<MissionView> {
  const egg = eggOf([
    { name: 'Anvil', bot: 'veteran' },
    { name: 'Wraith', bot: 'veteran' },
    { address: station.address, role: 'review', vehicle: undefined },
  ]);
  const { id } = await venue.call<MissionView>('POST', 'missions', { egg });
  await venue.call('POST', `missions/${id}/load`);
  return missionOnce(id, ({ state, warnings }) => state === 'ready' && warnings.length === 0);
}

function missionOnce(id: number, holds: (mission: MissionView) => boolean): Promise<MissionView> {
  return vi.waitUntil(async () => {
    const mission = await venue.call<MissionView>('GET', `missions/${id}`);
    return holds(mission) && mission;
  }, PATIENCE);
}

async function simulateSpool(): Promise<typeof local> {
  const [egg, spool] = [join(venue.dataDir, 'away.egg'), join(venue.dataDir, 'away.spl')];
  await writeFile(egg, eggOf([{ name: 'Кречет' }, { name: 'Heron' }], { length: 60 }));
  const { stdout } = await podbay('simulate', egg, '--out', spool, '--seed', '1', '--json');
  return { bytes: await readFile(spool), scores: (JSON.parse(stdout) as SpoolInfo).scores };
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(SHORT_COUNTDOWN), launchBrowser()]);
  page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  page.on('pageerror', (error) => pageErrors.push(error));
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

it('plays a mission by itself once it ends, through to its result', async () => {
  const [{ id }, simulated] = await Promise.all([loadMission(), simulateSpool()]);
  local = simulated;
  await venue.call('POST', `missions/${id}/launch`);
  await missionOnce(id, ({ clock }) => (clock?.elapsedSeconds ?? 0) >= 1.5);
  await venue.call('POST', `missions/${id}/stop`);
  flown = await missionOnce(id, ({ state }) => state === 'finished');
  await expectResult(flown.scores);
});

it('opens a local spool, and pauses and seeks in it', async () => {
  await openFile('away.spl', local.bytes);
  await following(/Кречет|Heron/);
  await button('Pause').click();
  await slider().fill('20');
  await clockShows('0:40');
  expect(await page.getByLabel('Ranking').count()).toBe(0);

  await page.keyboard.press('ArrowRight');
  await button('Forward 10 seconds').click();
  await clockShows('0:25');
  expect(await position()).toBe(35);
  expect(await page.getByLabel('Ranking').textContent()).toContain('Heron');

  await page.keyboard.press('Space');
  await expect.poll(position, PATIENCE).toBeGreaterThan(35);
  await page.keyboard.press('End');
  await expectResult(local.scores);
});

it('calls a file that is no spool that, and keeps what was on', async () => {
  await openFile('holiday.spl', Buffer.from('Wish you were here.'));
  expect(await page.getByRole('alert').textContent()).toContain('holiday.spl: this is not a spool');
  await button('Close').click();
  await expectResult(local.scores);
});

it('plays a cut spool up to the cut, and says that it is incomplete', async () => {
  await openFile('cut.spl', local.bytes.subarray(0, Math.round(local.bytes.length * 0.7)));
  await page.getByText('This spool is incomplete').waitFor();
  await page.keyboard.press('End');
  await page.getByRole('heading', { name: 'Standings at the cut' }).waitFor();
  expect(await position()).toBeGreaterThan(0);
  expect(await position()).toBeLessThan(60);
});

it('opens a stored mission, and keeps its place through a new egg and a reload', async () => {
  await button('Missions').click();
  await page.getByRole('button', { name: `Mission ${flown.id}` }).click();
  await expectResult(flown.scores);
  // Slowed down, this short mission leaves time to pause it.
  await button('0.25×').click();
  await button('Play again').click();
  await button('Pause').click();
  await slider().fill('1');
  await following(/Anvil|Wraith/);

  await loadMission();
  await page.reload();
  await clockShows('0:59');
  expect(await position()).toBe(1);
  expect(await button('0.25×').getAttribute('aria-pressed')).toBe('true');
});
