// What only a browser shows of a station: its slot, its pointer lock, and a narrow score table.
import type { MissionView, Station } from '@podbay/formats';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import { PATIENCE, SMALL_SCREEN } from './support/pages';

let venue: ConsoleProcess;
let browser: Browser;
let profile: BrowserContext;
let page: Page;
let address: string;

async function open(): Promise<Page> {
  const opened = await profile.newPage();
  await opened.goto('/pod');
  await opened.waitForURL(/slot=/);
  return opened;
}

async function launch(): Promise<string> {
  const pod = { role: 'pod', vehicle: 'warden' };
  const hosts = [
    { ...pod, address, name: 'Wraith' },
    { ...pod, address: 'bot-1', name: 'Thunderhead', bot: 'novice' },
  ];
  const path = `missions/${(await venue.call<MissionView>('POST', 'missions', { hosts })).id}`;
  await venue.call('POST', `${path}/load`);
  await expect.poll(() => venue.call('GET', path), PATIENCE).toMatchObject({ state: 'ready' });
  await venue.call('POST', `${path}/launch`);
  return path;
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  profile = await browser.newContext({ baseURL: venue.url, viewport: SMALL_SCREEN });
  profile.setDefaultTimeout(PATIENCE.timeout);
});
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('gives two windows that open together a slot each', async () => {
  await (await open()).close();
  const [first, second] = await Promise.all([open(), open()]);
  const slots = [first, second].map((opened) => new URL(opened.url()).searchParams.get('slot'));
  expect(slots.sort()).toEqual(['pod-1', 'pod-2']);

  await second.close();
  page = first;
  const code = await page.getByLabel('Pairing code').innerText();
  ({ address } = await venue.call<Station>('POST', 'stations', { code }));
});

it('gives the mouse back when the mission is aborted', async () => {
  const isLocked = (): Promise<boolean> => page.evaluate(() => !!document.pointerLockElement);
  const mission = await launch();
  await page.getByRole('region', { name: 'Cockpit' }).locator('canvas').last().click();
  await expect.poll(isLocked, PATIENCE).toBe(true);
  await venue.call('POST', `${mission}/abort`);
  await expect.poll(isLocked, PATIENCE).toBe(false);
});

it('keeps the bot mark whole and the paint beside the callsign in a narrow table', async () => {
  await venue.call('POST', `${await launch()}/stop`);
  const cell = page.getByRole('rowheader', { name: /Thunderhead/ });
  const layout = await cell.evaluate((header) => {
    header.closest('table')?.style.setProperty('width', '10em');
    const [paint, callsign, bot] = ['.paint', '.callsign', '.bot'].map((part) => {
      const element = header.querySelector(part) ?? header;
      const text = document.createRange();
      text.selectNodeContents(element);
      return { box: element.getBoundingClientRect(), lines: text.getClientRects().length };
    });
    return {
      botLines: bot?.lines,
      isBeside: paint && callsign && paint.box.right <= callsign.box.left,
    };
  });
  expect(layout).toEqual({ botLines: 1, isBeside: true });
});
