// A morning at the desk, worked by two operators on two screens. Each test goes on from the last.
import type { Bay, List, MissionView, Pilot } from '@podbay/formats';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { expectAccessible } from '../support/axe';
import { LAN_NAME, launchBrowser, WITHOUT_WEBGL } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { HeadlessPods } from '../support/headless-pods';
import { createAdmin, PATIENCE, scoresOn } from '../support/pages';

const SAM = { name: 'Sam', password: 'battery staple', role: 'operator' };

let venue: ConsoleProcess;
let browser: Browser;
let pods: HeadlessPods;
/** Morgan is the admin, at the counter. Sam walks the floor with a tablet. */
let morgan: Page, sam: Page;
const pageErrors: Error[] = [];

const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
const bay = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
const mission = (id: number): Promise<MissionView> => venue.call('GET', `missions/${id}`);

async function bothSee(bayName: string, state: string): Promise<void> {
  for (const page of [morgan, sam]) {
    await bay(page, bayName).locator('header').getByText(state, { exact: true }).waitFor();
  }
}

async function checkIn(callsigns: string[]): Promise<void> {
  await morgan.keyboard.press('F2');
  await morgan.getByLabel('Callsign of pilot 1').and(morgan.locator(':focus')).waitFor();
  for (const [index, callsign] of callsigns.entries()) {
    if (index > 0) await morgan.keyboard.press('Enter');
    await morgan.keyboard.type(callsign);
  }
  await morgan.keyboard.press('Control+Enter');
}

async function stop(bayName: string): Promise<void> {
  await button(bay(sam, bayName), 'Stop').click();
  await button(sam, 'Stop mission').click();
}

async function hasFlown(id: number): Promise<void> {
  const seconds = async () => (await mission(id)).clock?.elapsedSeconds;
  await expect.poll(seconds, PATIENCE).toBeGreaterThan(1);
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser(WITHOUT_WEBGL)]);
  const open = async (baseURL: string, width: number, height: number): Promise<Page> => {
    const viewport = { width, height };
    const page = await browser.newPage({ baseURL, viewport, reducedMotion: 'reduce' });
    page.setDefaultTimeout(PATIENCE.timeout);
    return page.on('pageerror', (error) => pageErrors.push(error));
  };
  morgan = await open(venue.url, 1920, 1080);
  sam = await open(venue.url.replace('127.0.0.1', LAN_NAME), 1024, 768);
  pods = new HeadlessPods(venue);
  await pods.fillBay(1, 4);
  await pods.fillBay((await venue.call<Bay>('POST', 'bays', { name: 'Bay 2' })).id, 4);
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

afterAll(async () => {
  pods.hangUp();
  await Promise.all([browser.close(), venue.close()]);
});

it('opens up, with both signed in', async () => {
  await sam.goto(venue.setupLink ?? '');
  await sam.getByLabel('Password').waitFor();
  await expectAccessible(sam);
  await createAdmin(morgan, venue);
  await venue.call('POST', 'staff', SAM);
  await sam.goto('/');
  await button(sam, 'Sign in').waitFor();
  await expectAccessible(sam);
  await sam.getByLabel('Name').fill(SAM.name);
  await sam.getByLabel('Password').fill(SAM.password);
  await sam.keyboard.press('Enter');
  await bothSee('Bay 1', 'Standing by');
});

it('flies two groups side by side while a third waits, and launches once for two clicks', async () => {
  await checkIn(['Max', 'Ada', 'Bram']);
  await bothSee('Bay 1', 'Ready');
  await Promise.all([morgan, sam].map((page) => page.keyboard.press('l')));
  await bothSee('Bay 1', 'Running');

  await checkIn(['Max', 'Cleo']);
  await bothSee('Bay 2', 'Ready');
  await button(bay(sam, 'Bay 2'), 'Launch').dblclick();
  await bothSee('Bay 2', 'Running');

  await checkIn(['Dmitri', 'Esme']);
  await sam.getByRole('group', { name: 'Next in Bay 1' }).getByText('Dmitri').waitFor();
  await morgan.getByRole('link', { name: 'Desk', exact: true }).click();
});

it('loads the waiting group as its bay comes free, and leaves the launch to the operator', async () => {
  await hasFlown(1);
  await stop('Bay 1');
  await bothSee('Bay 1', 'Ready');
  expect(await mission(3)).toMatchObject({ state: 'ready', autoLaunchAt: null });
  await hasFlown(2);
  await stop('Bay 2');
  await bothSee('Bay 2', 'Standing by');
});

it('registers one Max, who keeps his own mission and not the other’s', async () => {
  await morgan.goto('/history/1');
  await button(morgan, 'Register Max').click();
  await button(morgan, 'Register pilot').click();
  await button(morgan, 'Register Max').waitFor({ state: 'detached' });
  const { items } = await venue.call<List<Pilot>>('GET', 'pilots?search=max');
  expect(items).toMatchObject([{ callsign: 'Max', missions: 1 }]);
  expect((await mission(2)).hosts[0]).toMatchObject({ callsign: 'Max', guest: true });
});

it('corrects a score and voids a mission on one screen, and undoes both from the other', async () => {
  await sam.goto('/history/1');
  const flown = await scoresOn(sam);
  const last = flown.at(-1)?.[1] ?? '';
  await button(morgan, 'Correct a score').click();
  await morgan.getByLabel('Pilot', { exact: true }).selectOption(last);
  await morgan.getByLabel('Points to add').fill('5000');
  await button(morgan, 'Correct score').click();
  await morgan.getByText('This cannot be left empty').waitFor();
  await expectAccessible(morgan);
  await morgan.getByLabel('Reason').fill('Stuck pedal');
  await button(morgan, 'Correct score').dblclick();
  await sam.getByRole('row', { name: new RegExp(`^1 ${last}.*\\+5000 adjusted`) }).waitFor();

  await button(morgan, 'Void').click();
  await morgan.getByLabel('Reason').fill('Fire alarm');
  await morgan.keyboard.press('Enter');
  await sam.getByText('Fire alarm').waitFor();
  await expectAccessible(sam);

  await button(sam, 'Undo void').click();
  await button(sam, `Undo +5000 for ${last}`).click();
  await morgan.getByText('Undone').waitFor();
  await expect.poll(() => scoresOn(morgan), PATIENCE).toEqual(flown);
});

it('has the morning in the log and the report', async () => {
  const { items } = await venue.call<List<{ who: string; what: string }>>('GET', 'log');
  const deeds = (words: RegExp) => items.filter(({ what }) => words.test(what));
  expect(deeds(/^Launched/)).toHaveLength(2);
  expect(deeds(/^Corrected/)).toMatchObject([{ who: 'Morgan' }]);
  expect(deeds(/^Undid/)).toMatchObject([{ who: 'Sam' }, { who: 'Sam' }]);

  // A morning that runs over midnight is still within these days.
  const day = (offset: number) =>
    new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
  expect(await venue.call('GET', `report?from=${day(-2)}&to=${day(2)}`)).toMatchObject({
    totals: { missions: 2, newPilots: 5 },
  });
});

it('has no serious accessibility fault on any page', async () => {
  await venue.call('POST', 'parties', { name: 'Birthday', pilots: [{}, {}], flightsEach: 2 });
  const paths = `/ /check-in /timeline /parties /parties/1 /stations /pilots /history /history/2
    /sheets/1 /missions/new /missions/1/again /missions/5/edit /report /staff /log /settings /nowhere`;
  for (const path of paths.split(/\s+/)) {
    await morgan.goto(path, { waitUntil: 'networkidle' });
    await morgan.getByRole('heading').first().waitFor({ state: 'attached' });
    await expectAccessible(morgan);
  }
});
