// The hands-on player, on a spool that `simulate` made. Each test goes on from where the last left off.
import type { UploadReceipt } from '@podbay/formats';
import { eggOf } from '@podbay/sim/testing';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { expectAccessible } from './support/axe';
import { LAN_NAME, launchBrowser } from './support/browser';
import { ConsoleProcess, podbay } from './support/console-process';
import { Gamepads, PAD_BUTTON } from './support/gamepads';
import { PATIENCE } from './support/pages';

const PILOTS = [
  { name: 'Anvil', vehicle: 'bastille', bot: 'expert' },
  { name: 'Кречет', vehicle: 'flicker', bot: 'novice' },
  { name: 'Heron', vehicle: 'pikeman', bot: 'expert' },
  { name: 'Wraith', vehicle: 'flicker', bot: 'novice' },
] as const;
const PHONE = { width: 360, height: 640 };
const PAD_RIGHT = 15;

let venue: ConsoleProcess;
let browser: Browser;
let page: Page;
let gamepads: Gamepads;
let spool: Buffer;
const pageErrors: Error[] = [];

const button = (name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });
const list = (name: string): Locator => page.getByRole('combobox', { name });
const position = async (): Promise<number> =>
  Number(await page.getByLabel('Position').inputValue());
const isAt = (seconds: number): Promise<void> =>
  expect.poll(position, PATIENCE).toBeCloseTo(seconds, 3);
const shows = (view: string): Promise<void> => page.locator(`[data-view=${view}]`).waitFor();
const secondsIn = (words: string | null): number => Number(/^0:(\d+)/.exec(words ?? '')?.[1]);
const boxOf = (part: Locator): Promise<DOMRect> =>
  part.evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);

async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function drop(name: string, bytes: Uint8Array): Promise<void> {
  await page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name),
      );
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [name, Buffer.from(bytes).toString('base64')] as const,
  );
}

async function uploadSpool(): Promise<UploadReceipt> {
  const [egg, file] = [join(venue.dataDir, 'away.egg'), join(venue.dataDir, 'away.spl')];
  await writeFile(egg, eggOf([...PILOTS], { map: 'arena1', length: 60 }));
  await podbay('simulate', egg, '--out', file, '--seed', '1');
  spool = await readFile(file);
  const answer = await fetch(`${venue.url}/api/spools`, {
    method: 'POST',
    headers: { authorization: `Bearer ${venue.token}`, 'content-type': 'application/octet-stream' },
    body: spool,
  });
  return (await answer.json()) as UploadReceipt;
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  page = await browser.newPage({ viewport: { width: 740, height: 360 }, hasTouch: true });
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => pageErrors.push(error));
  gamepads = await Gamepads.install(page);
  const room = `${venue.url.replace('127.0.0.1', LAN_NAME)}/review`;
  const [{ entry }] = await Promise.all([uploadSpool(), page.goto(room)]);
  await venue.call('POST', 'stations', {
    code: await page.getByLabel('Pairing code').textContent(),
  });
  await button('Missions').waitFor();
  await page.goto(`${room}?mission=${entry.id}&t=0:20&pilot=heron`);
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

afterAll(async () => {
  await browser.close();
  await venue.close();
});

it('opens at a link’s time and pilot, and pauses, steps and seeks by keyboard', async () => {
  await shows('chase');
  await press('Space');
  expect(await position()).toBeGreaterThanOrEqual(20);
  expect(await list('Pilot').locator(':checked').textContent()).toBe('Heron');

  await press('Home', 'l', 'ArrowRight', '.', '.', '.', '.', ',');
  await isAt(15.05);
  await expect.poll(() => page.getByLabel('Time left').textContent(), PATIENCE).toBe('0:45');
  await press('+', '+', '+', '+', '+');
  expect(await list('Speed').inputValue()).toBe('16');
});

it('copies a link on an insecure origin', async () => {
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await button('Copy link').click();
  await page.getByText('Link copied').waitFor();
  expect(await page.getByLabel('Link to this moment').inputValue()).toMatch(
    /t=15\.05&pilot=Heron$/,
  );
  await button('Close the link').click();
});

it('answers a gamepad', async () => {
  const pad = await gamepads.plug();
  // The player is not the page's only reader of gamepads, so each is held until it has told.
  await pad.hold(PAD_BUTTON.x);
  await shows('cockpit');
  await pad.release(PAD_BUTTON.x);
  await pad.hold(PAD_RIGHT);
  await expect.poll(position, PATIENCE).toBeGreaterThan(20);
  await pad.release(PAD_RIGHT);
  await press('End');
  await pad.hold(PAD_BUTTON.lb);
  const lastMark = page
    .getByRole('group', { name: 'Kills and lead changes' })
    .getByRole('button')
    .last();
  const seconds = secondsIn(await lastMark.getAttribute('aria-label'));
  await expect.poll(async () => Math.floor(await position()), PATIENCE).toBe(seconds - 3);
  await pad.unplug();
});

it('fits a phone, where a finger seeks and a score line plays its moment', async () => {
  await page.setViewportSize(PHONE);
  await button('Director').tap();
  await list('Speed').selectOption('0.1');
  const track = await boxOf(page.getByLabel('Position'));
  await page.touchscreen.tap(track.x + track.width / 4, track.y + track.height - 4);
  expect(await position()).toBeCloseTo(15, 0);
  for (const control of await page.getByLabel('Playback').locator('.tool:visible, select').all()) {
    const { x, width } = await boxOf(control);
    expect(x + width).toBeLessThanOrEqual(PHONE.width);
  }
  await expectAccessible(page);

  const line = page.getByLabel('Score breakdown').getByRole('listitem').last();
  const seconds = secondsIn(await line.innerText());
  await line.tap();
  await shows('chase');
  await page.touchscreen.tap(PHONE.width / 2, 120);
  await button('Play').waitFor();
  expect(await position()).toBeGreaterThanOrEqual(seconds - 3);
  expect(await position()).toBeLessThan(seconds + 1);
});

it('gives each kind of bad file its own message', async () => {
  const flipped = (at: number): Uint8Array => spool.with(at, spool.readUInt8(at) ^ 3);
  // The version's one digit follows its name and its length.
  const versionAt = spool.indexOf('formatVersion') + 'formatVersion'.length + 4;
  const files: [string, Uint8Array, string][] = [
    ['notes.spl', Buffer.from('Wish you were here.'), 'notes.spl: this is not a spool'],
    [
      'newer.spl',
      spool.with(versionAt, '9'.charCodeAt(0)),
      'newer.spl: this spool is from a newer Podbay',
    ],
    ['early.spl', flipped(1000), 'early.spl: this spool is damaged, and none of it can be played'],
    ['late.spl', flipped(spool.length - 6000), 'damaged: it plays up to the damage, at 0:'],
    ['cut.spl', spool.subarray(0, -6000), 'incomplete: it plays up to the cut, at 0:'],
  ];
  for (const [name, bytes, message] of files) {
    await drop(name, bytes);
    await page.getByText(message).waitFor();
  }
});
