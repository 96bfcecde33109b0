// A pod that flies alone, on the built product.
import type { EggHost, MissionView, Station } from '@podbay/formats';
import { eggOf } from '@podbay/sim/testing';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import { gauge, PATIENCE, scoresOn, SMALL_SCREEN } from './support/pages';
import { pairPod } from './support/pod';

const PILOTS: Partial<EggHost>[] = [{ name: 'Wraith' }, { name: 'Anvil', bot: 'novice' }];

let venue: ConsoleProcess;
let browser: Browser;
let pod: Page;
let station: Station;
const pageErrors: Error[] = [];

const banner = () => pod.getByRole('region', { name: 'Solo flight' });
const speed = () => expect.poll(() => gauge(pod, 'Speed'), PATIENCE);
const stateOf = (id: number) =>
  expect.poll(async () => (await venue.call<MissionView>('GET', `missions/${id}`)).state, PATIENCE);

async function drop(name: string, text: string): Promise<void> {
  const dataTransfer = await pod.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await pod.dispatchEvent('body', 'drop', { dataTransfer });
}

async function load(others: Partial<EggHost>[]): Promise<number> {
  const egg = eggOf([{ address: station.address, name: 'Guest' }, ...others]);
  const { id } = await venue.call<MissionView>('POST', 'missions', { egg });
  await venue.call('POST', `missions/${id}/load`);
  return id;
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  pod = await browser.newPage({ viewport: SMALL_SCREEN });
  pod.setDefaultTimeout(PATIENCE.timeout);
  pod.on('pageerror', (error) => pageErrors.push(error));
  station = await pairPod(venue, pod);
});
afterEach(() => expect(pageErrors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('flies an egg against its bot to the results, with no mission on the console', async () => {
  const choose = (name: string, text: string) =>
    pod
      .getByLabel('Egg file')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await pod.getByRole('button', { name: 'Fly an egg' }).click();
  await choose('bad.egg', '[mission]\nmap=moon\n');
  await pod.getByText(/bad\.egg:2: .*moon/).waitFor();

  await choose('duel.egg', `\ufeff${eggOf(PILOTS, { length: 3 }).replaceAll('\n', '\r\n')}`);
  const callsigns = (await scoresOn(pod)).map(([, callsign]) => callsign);
  expect(callsigns.toSorted()).toEqual(['Anvil', 'Wraith']);
  expect(await venue.call('GET', 'missions')).toMatchObject({ items: [] });

  await pod.keyboard.press('F9');
  await pod.getByRole('button', { name: 'Fly an egg' }).waitFor();
});

it('gives up a dropped egg for the console’s mission, and then refuses another', async () => {
  await drop('long.egg', eggOf(PILOTS, { length: 600 }));
  await banner().getByText('long.egg').waitFor();

  const id = await load([]);
  await banner().waitFor({ state: 'detached' });
  await stateOf(id).toBe('ready');
  await drop('long.egg', eggOf(PILOTS));
  await pod.getByText(`The console has mission ${id} on this pod`).waitFor();
  await venue.call('POST', `missions/${id}/abort`);
});

it('practises through another pilot’s amendment, and is in the countdown at the launch', async () => {
  const other = { address: '192.0.2.77', name: 'Anvil', bot: 'novice' } as const;
  const id = await load([other]);
  await stateOf(id).toBe('ready');
  await pod.getByRole('button', { name: /Pull the trigger/ }).click();
  await banner().getByText('Practice').waitFor();

  const prompt = pod.getByRole('status', { name: 'Prompt' });
  await pod.keyboard.down('w');
  await prompt.getByText('to turn').waitFor();
  await pod.keyboard.up('w');
  await venue.call('POST', `missions/${id}/go-without`, { address: other.address });
  await stateOf(id).toBe('ready');
  expect(await prompt.innerText()).toContain('to turn');

  const hasMouse = () => pod.evaluate(() => document.pointerLockElement !== null);
  await pod.keyboard.press('Tab');
  await expect.poll(hasMouse, PATIENCE).toBe(true);
  await pod.keyboard.down('w');
  await speed().toBeGreaterThan(1);
  await venue.call('POST', `missions/${id}/launch`);
  await pod.getByText('Launch in').waitFor();
  await pod.keyboard.up('w');
  expect([await banner().count(), await prompt.count()]).toEqual([0, 0]);
  await speed().toBe(0);
  expect(await hasMouse()).toBe(true);
});
