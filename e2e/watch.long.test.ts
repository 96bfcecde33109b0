// `/watch` on the built product, from a plain-http LAN origin. Each test goes on from the last.
import type { Bay, MissionView } from '@podbay/formats';
import { eggOf } from '@podbay/sim/testing';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { expectAccessible } from './support/axe';
import { LAN_NAME, launchBrowser } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import { PATIENCE, SMALL_SCREEN } from './support/pages';

let venue: ConsoleProcess;
let browser: Browser;
let page: Page;
let url: string;
let secondId: number;
const pageErrors: Error[] = [];

const button = (name: string): Locator => page.getByRole('button', { name });
const says = (name: string): Promise<void> => page.getByRole('heading', { name }).waitFor();
// The overlay's words are fallback content, which Playwright finds by text but not by role.
const follows = (callsign: RegExp): Promise<void> =>
  expect.poll(() => page.getByText('Following').textContent(), PATIENCE).toMatch(callsign);

async function launch(bayName: string, callsigns: string[]): Promise<number> {
  const bay = await venue.call<Bay>('POST', 'bays', { name: bayName });
  const egg = eggOf(callsigns.map((name) => ({ name, bot: 'novice' })));
  const { id } = await venue.call<MissionView>('POST', 'missions', { egg, bayId: bay.id });
  await venue.call('POST', `missions/${id}/load`);
  await expect
    .poll(() => venue.call('GET', `missions/${id}`), PATIENCE)
    .toMatchObject({ state: 'ready' });
  await venue.call('POST', `missions/${id}/launch`);
  return id;
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  await venue.call('PATCH', 'venue/live-cam', { delaySeconds: 1 });
  url = `${venue.url.replace('127.0.0.1', LAN_NAME)}/watch`;
  page = await browser.newPage({ viewport: { width: 320, height: 600 }, hasTouch: true });
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => pageErrors.push(error));
});
afterEach(() => expect(pageErrors).toEqual([]));
afterAll(() => Promise.all([browser.close(), venue.close()]));

test('a phone waits for a mission, chooses a bay, and follows a friend into the next', async () => {
  await page.goto(url);
  await says('Stand by');
  await launch('North', ['Anvil', 'Wraith']);
  secondId = await launch('South', ['Rook', 'Zoë']);
  await button('Wraith').waitFor();
  await button('South').tap();
  for (const callsign of ['Rook', 'Zoë']) {
    await button(callsign).tap();
    await follows(new RegExp(callsign));
  }
  await expectAccessible(page);

  // With no bay chosen it would get North, but for its friend.
  await page.reload();
  await page.getByRole('button', { name: 'Zoë', pressed: true }).waitFor();
  await follows(/Zoë/);
});

test("the operator's switch closes it, and opens it again", async () => {
  await venue.call('PATCH', 'venue/live-cam', { watchOpen: false });
  await says('Off air');
  expect(await page.getByRole('button').count()).toBe(0);
  await venue.call('PATCH', 'venue/live-cam', { watchOpen: true });
  await follows(/Zoë/);
});

test('in OBS it has no controls, keeps to its bay, and rides out a restart to the podium', async () => {
  await page.setViewportSize(SMALL_SCREEN);
  await page.addInitScript('window.obsstudio = {}');
  await page.goto(`${url}?bay=south&follow=rook`);
  await follows(/Rook/);
  expect(await page.getByRole('button').count()).toBe(0);

  await venue.stop();
  await venue.start();
  await expect
    .poll(() => venue.call('GET', `missions/${secondId}`), PATIENCE)
    .toMatchObject({ state: 'running' });
  await venue.call('POST', `missions/${secondId}/stop`);
  await page.getByRole('table', { name: 'Scores' }).getByText('Zoë').waitFor();
});
