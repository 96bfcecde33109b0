// The operator's pages, on the built console. Each test goes on from where the last left off.
import {
  STATION_NAMESPACE,
  WIRE_VERSION,
  type ConsoleMessage,
  type MissionView,
  type StationRole,
} from '@podbay/formats';
import { readFile } from 'node:fs/promises';
import type { Browser, Locator, Page } from 'playwright-core';
import { io, type Socket } from 'socket.io-client';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { PATIENCE } from '../support/pages';

const PASSWORD = 'open the pod bay';
const VISITOR_EGG = `[mission]
map=grass
scenario=freeforall
length=90
seed=7
[pilots]
pilot=192.0.2.1
pilot=192.0.2.2
pilot=192.0.2.3
[192.0.2.1]
hostType=0
name=Kestrel
vehicle=warden
team=north
seat=leather
[192.0.2.2]
hostType=0
name=Anvil
vehicle=warden
[192.0.2.3]
hostType=1
`;

let venue: ConsoleProcess;
let browser: Browser;
let page: Page;
const screens: Socket[] = [];
const pageErrors: Error[] = [];

const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
const link = (name: string): Locator => page.getByRole('link', { name, exact: true });
const row = (name: string): Locator => page.getByRole('group', { name, exact: true });

async function eggShown(): Promise<string> {
  const lines = page.getByRole('list', { name: 'Egg text' }).getByRole('listitem');
  await lines.first().waitFor();
  return `${(await lines.allTextContents()).join('\n')}\n`;
}

function importEgg(name: string, text: string): Promise<void> {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  return page.getByLabel('Egg file').setInputFiles(file);
}

async function signIn(password: string): Promise<void> {
  await page.getByLabel('Name').fill('Morgan');
  await page.getByLabel('Password').fill(password);
  await page.getByLabel('Password').press('Enter');
}

/** A screen that draws nothing. Gives the code that it would show. */
function openScreen(suggestedRole: StationRole): Promise<string> {
  const secret = String(screens.length).repeat(32);
  const screen = io(venue.url + STATION_NAMESPACE, {
    auth: { secret, wireVersion: WIRE_VERSION, suggestedRole },
    transports: ['websocket'],
    forceNew: true,
  });
  screens.push(screen);
  return new Promise((resolve) => {
    screen.on('message', (message: ConsoleMessage) => {
      if (message.type === 'pair') resolve(message.code);
    });
  });
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  page = await browser.newPage({ baseURL: venue.url, timezoneId: 'America/Chicago' });
  page.on('pageerror', (error) => pageErrors.push(error));
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

afterAll(async () => {
  for (const screen of screens) screen.close();
  await Promise.all([browser.close(), venue.close()]);
});

it('creates the admin from the printed link, and only from that', async () => {
  await page.goto('/');
  await page.getByText('printed in the terminal').waitFor();

  await page.goto(venue.setupLink ?? '');
  await signIn('short');
  await page.getByText('A password is at least 8 characters').waitFor();
  await signIn(PASSWORD);
  await link('Pair stations').waitFor();
  await venue.call('PUT', 'venue', {
    venueName: 'Podbay',
    venueAddress: null,
    timeZone: 'Asia/Tokyo',
  });
});

it('signs out, and signs in again to the page that was asked for', async () => {
  await button('Sign out').click();
  await button('Sign in').waitFor();
  await page.goto('/pilots');
  await signIn('not the password');
  await page.getByRole('alert').waitFor();
  await signIn(PASSWORD);
  await page.getByText('The roster is empty').waitFor();
});

it('asks for a sign-in when the session is gone', async () => {
  await page.context().clearCookies();
  await page.getByLabel('Search pilots').fill('anyone');
  await signIn(PASSWORD);
  await page.getByText('The roster is empty').waitFor();
});

it('adds, finds, changes and deletes pilots', async () => {
  const callsigns = (): Promise<string[]> => page.getByRole('rowheader').allInnerTexts();
  for (const callsign of ['Wraith', '<b>Ox</b>', 'WRAITH']) {
    await button('Add pilot').click();
    await page.getByLabel('Callsign').fill(callsign);
    await button('Save pilot').click();
  }
  expect(await page.getByRole('alert').innerText()).toContain('"Wraith" is taken');
  await button('Cancel').click();
  expect(await callsigns()).toEqual(['<b>Ox</b>', 'Wraith']);

  await button('Edit Wraith').click();
  await page.getByLabel('Experience').selectOption('Veteran');
  await button('Save pilot').click();
  await page.getByRole('row', { name: /Wraith.*veteran/i }).waitFor();

  await page.getByLabel('Search pilots').fill('ox');
  await button('Edit Wraith').waitFor({ state: 'detached' });
  await button('Delete <b>Ox</b>').click();
  await button('Delete pilot').click();
  await page.getByText('No pilot matches').waitFor();
});

it('pairs stations with a click each, and says how other machines can join', async () => {
  await link('Stations').click();
  await page.getByText('--host 0.0.0.0').waitFor();
  for (const role of ['pod', 'pod', 'camera'] as const) {
    await button(`Accept ${await openScreen(role)}`).click();
    await page.getByRole('region', { name: 'Waiting to pair' }).waitFor({ state: 'detached' });
  }
  const names = await page.getByRole('rowheader').locator('bdi').allInnerTexts();
  expect(names).toEqual(['Pod 1', 'Pod 2', 'Live cam']);
});

it('seats a roster pilot by keyboard, and holds back an egg with a fault', async () => {
  await link('New mission').click();
  await row('Pod 1').getByLabel('Pilot').pressSequentially('wr');
  await page.getByRole('option', { name: /Wraith/ }).waitFor();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.getByRole('listitem').getByText('experience=veteran').waitFor();

  await row('Pod 2').getByLabel('Pilot').fill('Wraith');
  await page.getByText(/^mission\.egg:\d+: the callsign "Wraith" is already used/).waitFor();
  expect(await button('Load now').isDisabled()).toBe(true);

  await row('Pod 2').getByLabel('Pilot').fill('');
  await page.keyboard.press('Escape');
  await button('Fill empty pods with bots').click();
  expect(await eggShown()).toContain('bot=standard');
  expect(await button('Load now').isEnabled()).toBe(true);
});

it('shows maps and mechs as they are chosen by keyboard, and keeps the pictures', async () => {
  /** A picture's hash, once it is drawn. */
  const pictureIn = async (place: Locator): Promise<string> => {
    await expect.poll(() => place.locator('[aria-busy="true"]').count(), PATIENCE).toBe(0);
    return place.locator('img').evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      // The security policy lets a page show a blob, but not fetch it.
      const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
      canvas.getContext('2d')?.drawImage(image, 0, 0);
      const bytes = await (await canvas.convertToBlob()).arrayBuffer();
      return new Uint8Array(await crypto.subtle.digest('SHA-1', bytes)).join();
    });
  };
  const [large, maps] = [page.getByRole('figure'), page.getByRole('radiogroup', { name: 'Map' })];
  const byDay = await pictureIn(large);
  const cards = [];
  for (const card of await maps.getByRole('radio').all()) cards.push(await pictureIn(card));
  expect(new Set(cards).size).toBe(cards.length);

  await page.getByLabel('Time of day').selectOption('Night');
  const byNight = await pictureIn(large);
  await maps.getByRole('radio', { checked: true }).press('ArrowRight', { delay: 50 });
  await expect.poll(eggShown, PATIENCE).not.toContain('map=grass');
  expect(new Set([byDay, byNight, await pictureIn(large)]).size).toBe(3);

  const warden = await pictureIn(row('Pod 1'));
  await pictureIn(row('Pod 2'));
  await row('Pod 1').getByLabel('Mech').press('Enter');
  await page.getByRole('option', { name: 'Goad' }).waitFor();
  // The security policy would block a style sheet that the open list brought with it.
  expect(await page.getByRole('listbox').locator('style').count()).toBe(0);
  await page.getByRole('option', { name: 'Goad' }).press('Enter');
  await page.getByRole('listitem').getByText('vehicle=goad').waitFor();
  expect(await pictureIn(row('Pod 1'))).not.toBe(warden);

  await page.reload();
  await large.waitFor();
  expect(await pictureIn(large)).toBe(byDay);
  expect(page.workers()).toEqual([]);
});

it('refuses a faulty egg with its file, line and cause, and leaves the form alone', async () => {
  const before = await eggShown();
  await importEgg('moon.egg', VISITOR_EGG.replace('grass', 'moon'));
  await page.getByRole('alert').getByText('moon.egg:2: unknown map "moon"').waitFor();
  expect(await eggShown()).toBe(before);
});

it('matches unknown addresses, and exports the egg with all that it came with', async () => {
  await importEgg('visitor.egg', VISITOR_EGG);
  await page.getByLabel('192.0.2.1').selectOption('Pod 2');
  await page.getByText('That station already has a part').waitFor();
  await page.getByLabel('192.0.2.2').selectOption('A bot');
  await page.getByLabel('192.0.2.3').selectOption('Leave it out');
  await button('Use these stations').click();
  expect(await row('Pod 2').getByLabel('Pilot').inputValue()).toBe('Kestrel');
  expect(await page.getByLabel('Seconds').inputValue()).toBe('30');

  const [download] = await Promise.all([page.waitForEvent('download'), link('Export egg').click()]);
  const exported = await readFile(await download.path(), 'utf8');
  expect(exported).toBe(await eggShown());
  expect(exported).toContain('seed=7');
  expect(exported).toMatch(/\[127\.0\.0\.1:\d+\][^[]*Kestrel[^[]*team=north\nseat=leather/);
  expect(exported).toMatch(/\[192\.0\.2\.2\][^[]*Anvil[^[]*bot=standard/);
  expect(exported).not.toContain('192.0.2.3');
});

it('schedules the egg that it shows for a set time, and keeps that through an edit', async () => {
  const shown = await eggShown();
  await page.getByRole('radio', { name: 'At a set time' }).click();
  await page.getByLabel('Start time').fill('2001-01-01T12:00');
  await page.getByText('That time has passed').waitFor();
  await page.getByLabel('Start time').fill('2099-06-01T19:30');
  await button('Schedule').click();

  await link('Edit mission 1').click();
  expect(await eggShown()).toBe(shown);
  await page.getByLabel('Minutes').fill('3');
  await button('Save changes').click();
  await page.getByRole('listitem', { name: 'Mission 1' }).getByText('3:30').waitFor();
  expect(await venue.call<MissionView>('GET', 'missions/1')).toMatchObject({
    state: 'scheduled',
    length: 210,
    startsAt: '2099-06-01T10:30:00.000Z',
  });
});

it('holds the launch while a pod is not ready, and marks an abort in the history', async () => {
  await button('Load mission 1').click();
  await page.getByRole('status').getByText('Pod 2').waitFor();
  expect(await button('Launch').isDisabled()).toBe(true);
  await button('Abort').click();
  await button('Abort mission').click();
  await link('History').click();
  await page.getByRole('row', { name: /Mission 1.*Aborted/i }).waitFor();
});

it('says when its link to the console is down, and reconnects by itself', async () => {
  const alarm = page.getByText('No link to the console');
  await venue.stop();
  await alarm.waitFor();
  await venue.start();
  await alarm.waitFor({ state: 'detached' });
});
