// The station page and one real pod, among headless ones. Each test goes on from the last.
import type { MissionView, Station } from '@podbay/formats';
import { BLANK_SCREEN } from '@podbay/station';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { expectAccessible } from './support/axe';
import { LAN_NAME, launchBrowser } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import { HeadlessPods, type HeadlessPod } from './support/headless-pods';
import { createAdmin, PATIENCE, SMALL_SCREEN } from './support/pages';

let venue: ConsoleProcess;
let browser: Browser;
let desk: Page, pod: Page;
let real: Station, spare: HeadlessPod, outdated: HeadlessPod;
let mission: string;
let headless: HeadlessPods;
const pageErrors: Error[] = [];

const button = (name: string): Locator => desk.getByRole('button', { name, exact: true });
const rowOf = (name: string): Locator =>
  desk
    .locator('tbody')
    .filter({ has: desk.getByRole('button', { name: `More for ${name}`, exact: true }) });
const post = (path: string, body?: object) => venue.call<MissionView>('POST', path, body);

function pairHeadless(version?: string): Promise<HeadlessPod> {
  const screen = version ? () => ({ ...BLANK_SCREEN, version, unplugged: ['Pedals'] }) : undefined;
  return headless.pair({}, screen);
}

async function choose(station: string, item: string): Promise<void> {
  await button(`More for ${station}`).click();
  await desk.getByRole('menuitem', { name: item }).click();
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  headless = new HeadlessPods(venue);
  desk = await browser.newPage({ viewport: { width: 1024, height: 768 }, reducedMotion: 'reduce' });
  pod = await browser.newPage({ viewport: SMALL_SCREEN });
  for (const page of [desk, pod]) {
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on('pageerror', (error) => pageErrors.push(error));
  }
  await pod.goto(`${venue.url.replace('127.0.0.1', LAN_NAME)}/pod`);
  real = await venue.call('POST', 'stations', {
    code: await pod.getByLabel('Pairing code').innerText(),
  });
  [spare, outdated] = [await pairHeadless(), await pairHeadless('0.0.1')];
  await createAdmin(desk, venue);
  await desk.goto(`${venue.url}/stations`);
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));
afterAll(async () => {
  headless.hangUp();
  await Promise.all([browser.close(), venue.close()]);
});

it('shows each station’s delay, controls and version, and flags one that is out of date', async () => {
  const { version } = await venue.call<{ version: string }>('GET', 'venue');
  await pod.getByText('Take your seat').waitFor();
  await pod.keyboard.press('KeyW');
  await rowOf(real.name).getByText('Keyboard').waitFor();
  await rowOf(real.name)
    .getByText(/\d+ ms/)
    .waitFor();
  await rowOf(real.name).getByText(version, { exact: true }).waitFor();
  await rowOf(outdated.name).getByText(`The console runs ${version}`).waitFor();
  await rowOf(outdated.name).getByText('Pedals unplugged').waitFor();
  await expectAccessible(desk);
});

it('identifies, reloads and renames a pod', async () => {
  await button('Identify Pod 1').click();
  await pod.getByRole('status', { name: 'This station' }).getByText('Pod 1').waitFor();
  await Promise.all([pod.waitForEvent('load'), button('Reload Pod 1').click()]);
  await choose('Pod 1', 'Rename or edit');
  await desk.getByRole('dialog').getByLabel('Name').fill('Left');
  await button('Save station').click();
  await pod.getByRole('heading', { name: 'Left' }).waitFor();
});

it('copies a pod’s controls to its bay, and resets them', async () => {
  const shakeOf = ({ station }: HeadlessPod) => station.status.orders?.settings.comfort.shake;
  await fetch(`${venue.url}/api/station/settings`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${spare.secret}`, 'content-type': 'application/json' },
    body: JSON.stringify({ comfort: { shake: 0.5 } }),
  });
  await choose(spare.name, 'Copy controls to the bay');
  await expectAccessible(desk);
  await button('Copy controls').click();
  await expect.poll(() => shakeOf(outdated), PATIENCE).toBe(0.5);
  await choose(outdated.name, 'Reset controls');
  await button('Reset controls').click();
  await expect.poll(() => shakeOf(outdated), PATIENCE).toBe(1);
});

it('takes a pod out of service and puts it back, and sets a bay to launch itself', async () => {
  await choose('Left', 'Take out of service');
  await desk.getByLabel('Reason').fill('Pedal sticks');
  await expectAccessible(desk);
  await desk.keyboard.press('Enter');
  await pod.getByText('Pedal sticks').waitFor();
  await choose('Left', 'Put back in service');
  await pod.getByText('Out of service').waitFor({ state: 'detached' });

  await button('Edit Bay 1').click();
  await desk.getByRole('dialog').getByLabel('Auto-launch').selectOption('As soon as it is ready');
  await button('Save bay').click();
  await desk.getByRole('dialog').waitFor({ state: 'detached' });
  const hosts = [
    { address: real.address, role: 'pod', name: 'Wraith', vehicle: 'warden' },
    { address: 'bot', role: 'pod', name: 'Anvil', vehicle: 'warden', bot: 'novice' },
  ];
  mission = `missions/${(await post('missions', { hosts, length: 300 })).id}`;
  await post(`${mission}/load`);
  await pod.getByRole('timer', { name: 'Time left' }).waitFor();
});

it('carries a pilot’s call to the desk, and the operator’s message back as text', async () => {
  await pod.keyboard.press('KeyP');
  await pod.getByText('Help is on its way').waitFor();
  await button('Answer Left').click();
  await pod.getByText('Help is on its way').waitFor({ state: 'detached' });

  const text = '<b>Stay seated</b> 請稍候 من فضلك';
  await post('messages', { text });
  await pod.getByRole('alert', { name: 'Message from the operator' }).getByText(text).waitFor();
});

it('says why it is paused, shows added time, and keeps its cockpit through a latecomer', async () => {
  await post(`${mission}/pause`);
  await pod.getByText('The operator has paused it').waitFor();
  await post(`${mission}/add-time`, { seconds: 60 });
  await pod.getByText('+1:00 added').waitFor();

  const timer = await pod.getByRole('timer', { name: 'Time left' }).elementHandle();
  await post(`${mission}/latecomer`, { stationId: outdated.id, callsign: 'Heron' });
  await pod.getByText(/ of 3$/).waitFor();
  expect(await timer?.evaluate((element) => element.isConnected)).toBe(true);
});

it('tells a pilot who has been moved where to go', async () => {
  await post(`${mission}/move-pilot`, { seat: 0, stationId: spare.id });
  await pod.getByRole('heading', { name: `Go to ${spare.name}` }).waitFor();
  await post(`${mission}/abort`);
  await pod.getByText('Take your seat').waitFor();
});
