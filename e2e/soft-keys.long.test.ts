// An expert flies with a gamepad and works the soft keys, and both the mech and its gauges answer.
import { eggOf } from '@podbay/sim/testing';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess, SHORT_COUNTDOWN } from './support/console-process';
import { Gamepads, PAD_AXIS, PAD_BUTTON, type Pad } from './support/gamepads';
import { gauge, PATIENCE, SMALL_SCREEN } from './support/pages';
import { launchPod, pairPod } from './support/pod';

const [HEAT, WEAPONS] = ['Heat display', 'Display 1'];
const COLD_KELVINS = 300;

let venue: ConsoleProcess;
let browser: Browser;
let pod: Page;
let pad: Pad;
const pageErrors: Error[] = [];

const key = (name: string) => pod.getByRole('button', { name, exact: true });
const glass = (name: string) => pod.getByRole('group', { name, exact: true }).locator('canvas');
const wordsOn = async (display: string) => (await glass(display).textContent()) ?? '';
const reading = (display: string) => expect.poll(() => wordsOn(display), PATIENCE);
const pictureOf = (display: string) =>
  glass(display).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
const kelvinsOf = (loop: number, words: string) =>
  Number(new RegExp(`Loop ${loop}: .*temperature (\\d+)`).exec(words)?.[1]);

async function click(name: string, clickCount = 1): Promise<void> {
  await key(name).click({ clickCount });
}

/** On a display that is otherwise still, so that nothing but the key can have changed the picture. */
async function expectRepaint(display: string, name: string, words: RegExp): Promise<void> {
  const before = await pictureOf(display);
  await click(name);
  await reading(display).toMatch(words);
  expect(await pictureOf(display)).not.toBe(before);
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(SHORT_COUNTDOWN), launchBrowser()]);
  pod = await browser.newPage({ viewport: SMALL_SCREEN, hasTouch: true });
  pod.setDefaultTimeout(PATIENCE.timeout);
  pod.on('pageerror', (error) => pageErrors.push(error));
  const gamepads = await Gamepads.install(pod);
  const { address } = await pairPod(venue, pod);
  await launchPod(venue, pod, eggOf([{ address, experience: 'expert' }], { length: 600 }));
  pad = await gamepads.plug();
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('cools one loop ahead of its twin once its valve is open', async () => {
  await reading(HEAT).toMatch(/Loop 3: .*valve 1/);
  await expectRepaint(HEAT, 'Loop 3 valve', /Loop 3: .*valve 2/);
  await click('Loop 3 valve', 2);
  await reading(HEAT).toMatch(/Loop 3: .*valve 4/);
  expect(await key('Loop 3 valve').getAttribute('aria-pressed')).toBe('true');

  // Loops 3 and 4 each cool a PPC and a rack, so with even valves they never differ.
  await pad.press(PAD_BUTTON.lt, PAD_BUTTON.rb);
  const gap = (words: string) => kelvinsOf(4, words) - kelvinsOf(3, words);
  await expect.poll(() => wordsOn(HEAT).then(gap), PATIENCE).toBeGreaterThan(25);
});

it('spends coolant on a flush, which cools even a loop that is shut', async () => {
  await click('Loop 4 valve', 4);
  await reading(HEAT).toMatch(/Loop 4: .*SHUT/);
  const [words, picture] = [await wordsOn(HEAT), await pictureOf(HEAT)];
  expect(words).toContain('level 100%');

  await key('Flush coolant').tap();
  await reading(HEAT).toContain('level 75%');
  const warmth = (shown: string) => kelvinsOf(4, shown) - COLD_KELVINS;
  expect(warmth(await wordsOn(HEAT))).toBeLessThan(0.7 * warmth(words));
  expect(await pictureOf(HEAT)).not.toBe(picture);
});

it('has a laser charge and fire with its old generator off, once it is moved', async () => {
  // The laser and the left PPC are on generator A, and are told not to look for another.
  await click('Show generators');
  await click('Previous generator or load', 3);
  await click('Auto-connect Laser');
  await click('Previous generator or load', 2);
  await click('Auto-connect Left PPC');
  await click('Next generator or load', 5);
  await click('Generator A switch');
  await click('Show weapons');
  await reading(WEAPONS).toMatch(/^Left PPC: .*NO POWER[^]*^Laser: .*NO POWER/m);

  await click('Show generators');
  await click('Previous generator or load', 3);
  await reading(WEAPONS).toMatch(/^Laser: supply GeneratorA/m);
  await expectRepaint(WEAPONS, 'Move Laser to Generator C', /^Laser: supply GeneratorC/m);
  await click('Show weapons');
  await reading(WEAPONS).toMatch(/^Laser: .*READY/m);

  await pad.hold(PAD_BUTTON.rt, PAD_BUTTON.lt);
  await reading(WEAPONS).toMatch(/^Laser: .*CHARGING/m);
  await pad.release(PAD_BUTTON.rt, PAD_BUTTON.lt);
  await reading(WEAPONS).toMatch(/^Left PPC: .*NO POWER[^]*^Laser: .*READY/m);
});

it('still drives from the gamepad and fires from Space after a click on a key', async () => {
  await click('Radar range 250 m');
  await reading('Radar display').toContain('250 m');
  expect(await pod.locator('button:focus').count()).toBe(0);

  await pod.keyboard.down('Space');
  await pad.move(PAD_AXIS.leftY, -1);
  await expect.poll(() => gauge(pod, 'Speed'), PATIENCE).toBeGreaterThan(0);
  await reading(WEAPONS).toMatch(/^Laser: .*CHARGING/m);
});
