// One pod's instruments and keys, on the built product.
import type { Egg, EggHost, Station } from '@podbay/formats';
import { eggOf } from '@podbay/sim/testing';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess, SHORT_COUNTDOWN } from './support/console-process';
import { gauge, PATIENCE, SMALL_SCREEN } from './support/pages';
import { launchPod, pairPod } from './support/pod';

let venue: ConsoleProcess;
let browser: Browser;
let pod: Page;
let station: Station;
let missionId: number;
const pageErrors: Error[] = [];

const reading = (name: string) => expect.poll(() => gauge(pod, name), PATIENCE);

async function launch(pilot: Partial<EggHost>, mission: Partial<Egg>): Promise<void> {
  const egg = eggOf([{ address: station.address, ...pilot }], { length: 300, ...mission });
  missionId = await launchPod(venue, pod, egg);
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(SHORT_COUNTDOWN), launchBrowser()]);
  pod = await browser.newPage({ viewport: SMALL_SCREEN });
  pod.setDefaultTimeout(PATIENCE.timeout);
  pod.on('pageerror', (error) => pageErrors.push(error));
  station = await pairPod(venue, pod);
});

afterEach(async () => {
  // Results would stay up for a while, and hold back the next egg.
  await venue.call('POST', `missions/${missionId}/abort`);
  expect(pageErrors.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('spends an expert’s missiles and coolant, and has no more of either after a reload', async () => {
  await launch({ experience: 'expert' }, {});
  await reading('Coolant').toBe(100);
  const [full, cold] = [await gauge(pod, 'Ammunition'), await gauge(pod, 'Heat')];

  await pod.keyboard.press('g');
  await reading('Ammunition').toBe(full - 2);
  await reading('Heat').toBeGreaterThan(cold + 5);

  // A flush takes a quarter of the warden's coolant.
  await pod.keyboard.press('b');
  await reading('Coolant').toBe(75);

  await pod.reload();
  await reading('Ammunition').toBe(full - 2);
  await reading('Coolant').toBe(75);
});

it('says why a trigger does nothing, and changes the mouse over with Tab', async () => {
  await launch({ experience: 'veteran' }, {});
  const notice = pod.getByRole('status', { name: 'Trigger', exact: true });
  await pod.keyboard.down('q');
  await pod.keyboard.down('Space');
  await notice.getByText('Looking left').waitFor();
  await pod.keyboard.up('q');
  await notice.getByText('Recharging').waitFor();
  await pod.keyboard.up('Space');

  await pod.keyboard.press('Tab');
  await pod.getByText('frees the mouse').waitFor();
  await pod.keyboard.press('Tab');
  await pod.getByText('to aim with the mouse').waitFor();
});

it('takes a first-timer through training, when they do as its prompts say', async () => {
  await launch({ experience: 'novice', dropzone: 'one' }, { scenario: 'training' });
  const prompt = pod.getByRole('status', { name: 'Prompt' });
  const says = async (words: string) => (await prompt.innerText()).includes(words);
  const hold = async (key: string, words: string) => {
    expect(await says(words)).toBe(true);
    await pod.keyboard.down(key);
    await prompt.getByText(words).waitFor({ state: 'detached' });
    await pod.keyboard.up(key);
  };
  /** A held key turns ever faster, so the angle goes as the square of the time. */
  const followMarker = async (words: string) => {
    const nudge = async () => {
      const degrees = await gauge(pod, 'Objective bearing');
      const delay = 90 * Math.sqrt(Math.abs(degrees));
      if (Math.abs(degrees) > 1)
        await pod.keyboard.press(degrees > 0 ? 'ArrowRight' : 'ArrowLeft', { delay });
      return says(words);
    };
    await expect.poll(nudge, { ...PATIENCE, interval: 150 }).toBe(false);
  };

  await hold('w', 'Hold W');
  // It turns on the spot, so as to stay in the lane, where several targets are in view.
  await reading('Speed').toBe(0);
  await hold('d', 'Hold A or D');
  await followMarker('Put your sight on the marked target');
  await pod.keyboard.down('Space');
  await followMarker('Hold Space');
  await followMarker('down three more');
  await pod.keyboard.up('Space');
  expect(await says('You are a pilot')).toBe(true);
  expect(await gauge(pod, 'Score')).toBeGreaterThanOrEqual(400);
});
