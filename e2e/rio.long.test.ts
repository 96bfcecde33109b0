// A pod with a RIO board and a sign on its serial ports, and its sign as a page.
import type { MissionView, Station } from '@podbay/formats';
import { eggOf } from '@podbay/sim/testing';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { LAN_NAME, launchBrowser } from './support/browser';
import { ConsoleProcess, SHORT_COUNTDOWN } from './support/console-process';
import { gauge, PATIENCE, SMALL_SCREEN } from './support/pages';
import { pairPod } from './support/pod';
import { mockSerial } from './support/serial';

/** The radar's first key, which sets its longest range. */
const RANGE_KEY = 0x18;
const [DIM, BRIGHT] = [0x14, 0x3c];

let venue: ConsoleProcess;
let browser: Browser;
let pod: Page;
let signPage: Page;
let station: Station;
const pageErrors: Error[] = [];

const onBench = <T>(read: () => T) => expect.poll(() => pod.evaluate(read), PATIENCE);
const signText = () =>
  onBench(() => String.fromCharCode(...(serialBench.sign.written.at(-1) ?? [])));
const rangeLamp = () =>
  expect.poll(() => pod.evaluate((id) => serialBench.board.lamps[id], RANGE_KEY), PATIENCE);

async function newPage(): Promise<Page> {
  const page = await browser.newPage({ viewport: SMALL_SCREEN });
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => pageErrors.push(error));
  return page;
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(SHORT_COUNTDOWN), launchBrowser()]);
  [pod, signPage] = [await newPage(), await newPage()];
  await mockSerial(pod);
  station = await pairPod(venue, pod, 'Pod 7');
  await pod.getByLabel('Pairing code').waitFor({ state: 'detached' });
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('has each port chosen once, and opens it again after a reload', async () => {
  await pod.keyboard.press('F10');
  await pod.getByRole('button', { name: 'Pod', exact: true }).click();
  for (const [picked, name] of [
    ['rio', 'RIO board'],
    ['sign', 'Sign'],
  ] as const) {
    const line = pod.getByRole('group', { name, exact: true });
    await pod.evaluate((port) => (serialBench.picked = port), picked);
    await line.getByRole('button', { name: 'Choose port' }).click();
    await line.getByText('Connected').waitFor();
  }
  const saved = pod.waitForResponse((answer) => !!answer.request().postData()?.includes('38400'));
  await pod.getByLabel('Baud rate').selectOption('38400');
  await onBench(() => serialBench.rio.baudRate).toBe(38_400);
  await saved;

  await pod.reload();
  await onBench(() => [serialBench.rio.baudRate, serialBench.sign.baudRate]).toEqual([
    38_400, 9600,
  ]);
  await signText().toBe('\x1b@\x1bK\x04\x1bR\x1b\x1bQ\x08Pod 7');
});

it('lists the pods on an unpaired screen, and keeps a sign up through a restart', async () => {
  await signPage.goto(`http://${LAN_NAME}:${new URL(venue.url).port}/sign?pod=99`);
  await signPage.getByText('There is no pod “99”').waitFor();
  await signPage.getByRole('link', { name: 'Pod 7' }).click();
  await signPage.getByRole('img', { name: 'Pod 7' }).waitFor();
  await venue.stop();
  await signPage.getByText('Reconnecting').waitFor();
  expect(await signPage.locator('.lit').getAttribute('d')).toMatch(/^M/);
  await venue.start();
  await signPage.getByText('Reconnecting').waitFor({ state: 'detached' });
});

it('flies by the board, lights its keys, and lets go when it is unplugged', async () => {
  const egg = eggOf([{ address: station.address, name: 'Жук', experience: 'expert' }]);
  const { id } = await venue.call<MissionView>('POST', 'missions', { egg });
  const state = async () => (await venue.call<MissionView>('GET', `missions/${id}`)).state;
  const speed = () => expect.poll(() => gauge(pod, 'Speed'), PATIENCE);
  await venue.call('POST', `missions/${id}/load`);
  await expect.poll(state, PATIENCE).toBe('ready');
  await venue.call('POST', `missions/${id}/launch`);
  await signText().toMatch(/Zhuk.*X.*1.*X.*0$/s);
  await signPage.getByRole('img', { name: 'Жук, place 1, score 0' }).waitFor();

  await pod.evaluate(() => {
    serialBench.rio.glitch();
    serialBench.board.axes = [-800, 0, 0, 0, 0];
  });
  await speed().toBeGreaterThan(3);
  await rangeLamp().toBe(DIM);
  await pod.evaluate((key) => serialBench.board.press(key), RANGE_KEY);
  await rangeLamp().toBe(BRIGHT);

  await pod.evaluate(() => serialBench.rio.plug(false));
  await speed().toBe(0);
  const stations = async () => JSON.stringify(await venue.call('GET', 'stations'));
  await expect.poll(stations, PATIENCE).toContain('"unplugged":["RIO board"]');

  await pod.evaluate(() => {
    serialBench.board.lamps = {};
    serialBench.rio.plug(true);
  });
  await rangeLamp().toBe(BRIGHT);
  await expect.poll(stations, PATIENCE).toContain('"unplugged":[]');
  // Nothing meant for the board went to the sign, whose adapter is just like it.
  await onBench(() => serialBench.sign.written.every(([first]) => first === 0x1b)).toBe(true);
});
