// A pod with a stick, a throttle and pedals, each a simulated device of its own, on the built product.
import type { List, MissionView, Station } from '@podbay/formats';
import { eggOf } from '@podbay/sim/testing';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess, SHORT_COUNTDOWN } from './support/console-process';
import {
  GAMEPAD,
  Gamepads,
  HAT,
  HOME_MADE_PEDALS,
  THRUSTMASTER_STICK,
  THRUSTMASTER_THROTTLE,
  type Pad,
} from './support/gamepads';
import { gauge, PATIENCE, SMALL_SCREEN } from './support/pages';
import { pairPod } from './support/pod';

const THROTTLE_AXIS = 2;
const HAT_AXIS = 9;

let venue: ConsoleProcess;
let browser: Browser;
let pod: Page;
let station: Station;
let ports: Gamepads;
let stick: Pad, throttle: Pad, pedals: Pad;
const pageErrors: Error[] = [];

const button = (name: string) => pod.getByRole('button', { name, exact: true });
const liveTest = (name: string) =>
  expect.poll(() => pod.getByRole('status', { name, exact: true }).innerText(), PATIENCE);
const health = () =>
  expect.poll(
    async () => (await venue.call<List<Station>>('GET', 'stations')).items[0]?.health,
    PATIENCE,
  );

async function openSetup(): Promise<void> {
  await pod
    .getByRole('dialog', { name: 'Set-up', includeHidden: true })
    .waitFor({ state: 'attached' });
  await pod.keyboard.press('F10');
}

async function bind(action: string, move: () => Promise<void>): Promise<void> {
  await button(`Bind ${action}`).click();
  await pod.getByText('Move it now').waitFor();
  await move();
  await pod.getByText(`${action} is now`).waitFor();
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(SHORT_COUNTDOWN), launchBrowser()]);
  pod = await browser.newPage({ viewport: SMALL_SCREEN });
  pod.setDefaultTimeout(PATIENCE.timeout);
  pod.on('pageerror', (error) => pageErrors.push(error));
  ports = await Gamepads.install(pod);
  station = await pairPod(venue, pod);
  stick = await ports.plug(THRUSTMASTER_STICK);
  throttle = await ports.plug(THRUSTMASTER_THROTTLE);
  pedals = await ports.plug(HOME_MADE_PEDALS);
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('binds two pedals by moving them, and has them after a failed save and a reload', async () => {
  await openSetup();
  await health().toMatchObject({ controls: expect.arrayContaining(['Twin Pedals (not bound)']) });
  await pod.route('**/api/station/settings', (route) => route.abort());
  for (const [axis, action] of ['Turn left', 'Turn right'].entries())
    await bind(action, async () => {
      await pedals.move(axis, 1);
      await pod.getByText('Now bring it back').waitFor();
      await pedals.move(axis, -1);
    });
  await button('Fighting').click();
  await bind('Trigger 3', () => pod.keyboard.press('v'));
  await pod.getByRole('alert').getByText('Not saved').waitFor();
  await pod.unrouteAll();
  await button('Save again').click();
  await pod.getByText('Kept on the console').waitFor();

  await pod.reload();
  await openSetup();
  await pedals.move(1, 1);
  await stick.move(0, -1);
  await throttle.move(THROTTLE_AXIS, -1);
  await liveTest('Turn').toBe('100');
  await liveTest('Aim across').toBe('-100');
  await liveTest('Throttle').toBe('100');

  await button('Axes').click();
  const across = pod.getByRole('region', { name: 'T.16000M' }).getByLabel('Axis 1');
  await across.getByLabel('Invert').check();
  await liveTest('Aim across').toBe('100');

  // The right pedal now goes only half way.
  await pedals.move(1, -1);
  await pod.getByRole('region', { name: 'Twin Pedals' }).getByText('Calibrate').click();
  for (const value of [0, -1]) await pedals.move(1, value);
  await button('Finish').click();
  await pedals.move(1, 0);
  await liveTest('Turn').toBe('100');
  await pedals.move(1, -1);
  await stick.move(0, 0);
  await throttle.move(THROTTLE_AXIS, 1);
});

it('lets go of keys when it loses the focus, and takes none that is typed in a form', async () => {
  await pod.getByLabel('Invert').first().focus();
  await pod.keyboard.down('f');
  await button('Axes').focus();
  await pod.keyboard.down('v');
  await liveTest('Held').toBe('Trigger 3');
  await pod.evaluate(() => dispatchEvent(new Event('blur')));
  await liveTest('Held').toBe('Nothing is held');
  await pod.keyboard.up('f');
  await pod.keyboard.up('v');
});

it('flies by them, stops when the throttle comes out, and tells the operator', async () => {
  await button('Bindings').click();
  await button('Fighting').click();
  await bind('Trigger 3', () => stick.move(HAT_AXIS, HAT.up));
  await stick.move(HAT_AXIS, HAT.centre);
  await button('Done').click();
  const gamepad = await ports.plug(GAMEPAD);

  const egg = eggOf([{ address: station.address, experience: 'veteran' }], { length: 300 });
  const path = `missions/${(await venue.call<MissionView>('POST', 'missions', { egg })).id}`;
  await venue.call('POST', `${path}/load`);
  await expect.poll(() => venue.call('GET', path), PATIENCE).toMatchObject({ state: 'ready' });
  await venue.call('POST', `${path}/launch`);
  const reading = (name: string) => expect.poll(() => gauge(pod, name), PATIENCE);
  await throttle.move(THROTTLE_AXIS, -1);
  await reading('Speed').toBeGreaterThan(3);

  const full = await gauge(pod, 'Ammunition');
  await stick.move(HAT_AXIS, HAT.up);
  await reading('Ammunition').toBeLessThan(full);
  await stick.move(HAT_AXIS, HAT.centre);
  await expect.poll(() => gamepad.rumbles(), PATIENCE).not.toEqual([]);

  await throttle.unplug();
  await reading('Speed').toBe(0);
  await health().toMatchObject({ unplugged: ['TWCS Throttle'] });
  throttle = await ports.plug(THRUSTMASTER_THROTTLE);
  await health().toMatchObject({ unplugged: [] });
  await throttle.move(THROTTLE_AXIS, -1);
  await reading('Speed').toBeGreaterThan(3);

  await gamepad.unplug();
  await health().toMatchObject({ unplugged: ['Xbox 360 Controller'] });
  await openSetup();
  await reading('Speed').toBe(0);
  await button('Dismiss').click();
  await health().toMatchObject({ unplugged: [] });
});
