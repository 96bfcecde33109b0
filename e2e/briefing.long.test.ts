// A first-timer's way from an idle pod to the countdown, by gamepad. Each test goes on from the last.
import type { MissionView, Station } from '@podbay/formats';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { expectAccessible } from './support/axe';
import { launchBrowser } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import { Gamepads, PAD_AXIS, PAD_BUTTON, type Pad } from './support/gamepads';
import { PATIENCE } from './support/pages';
import { pairPod } from './support/pod';

let venue: ConsoleProcess;
let browser: Browser;
let pod: Page;
let pad: Pad;
let station: Station;
const pageErrors: Error[] = [];

const mission = () => venue.call<MissionView>('GET', 'missions/1');
const pilot = async () => (await mission()).hosts.find(({ bot }) => !bot);
const heading = (name: string) => pod.getByRole('heading', { name, exact: true });
const briefing = () => pod.getByRole('region', { name: 'Briefing' });
const practice = () => pod.getByRole('region', { name: 'Solo flight' });

async function flick(axis: number, to: number): Promise<void> {
  await pad.move(axis, to);
  await pad.move(axis, 0);
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  pod = await browser.newPage({ viewport: { width: 640, height: 360 } });
  pod.setDefaultTimeout(PATIENCE.timeout);
  pod.on('pageerror', (error) => pageErrors.push(error));
  const gamepads = await Gamepads.install(pod);
  station = await pairPod(venue, pod);
  await venue.call('PATCH', `bays/${station.bayId}`, { pilotsMayChoose: true });
  pad = await gamepads.plug();
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('shows its name, and who is next', async () => {
  await heading('Pod 1').waitFor();
  const hosts = [
    { address: station.address, role: 'pod', name: 'Wraith', vehicle: 'warden' },
    { address: 'bot', role: 'pod', name: 'Anvil', vehicle: 'goad', bot: 'novice' },
  ];
  await venue.call('POST', 'missions', { hosts, scenario: 'kingofthehill' });
  await pod.getByRole('status', { name: 'Next pilot' }).getByText('Wraith').waitFor();
  await expectAccessible(pod);
});

it('briefs the pilot, who picks a mech and a level without the screen being rebuilt', async () => {
  await venue.call('POST', 'missions/1/load');
  await pod.getByRole('button', { name: 'Next mech' }).waitFor();
  await pod.getByRole('button', { name: /^novice/, pressed: true }).waitFor();
  expect(await briefing().innerText()).toMatch(/Wraith.*hill to yourself.*Anvil.*The hill/s);
  await expectAccessible(pod);
  const screen = await briefing().elementHandle();

  await flick(PAD_AXIS.leftX, 1);
  await heading('Pikeman').waitFor();
  await flick(PAD_AXIS.leftY, 1);
  await expect
    .poll(pilot, PATIENCE)
    .toMatchObject({ vehicle: 'pikeman', experience: 'standard', isSeated: false });
  await expect.poll(async () => (await mission()).state, PATIENCE).toBe('ready');
  await pod.getByRole('button', { name: /^standard/, pressed: true }).waitFor();
  expect(await screen?.evaluate((element) => element.isConnected)).toBe(true);
});

it('tells the console at a pull of the trigger, and goes on to practice', async () => {
  await pod.getByText('you will then practise').waitFor();
  await pad.press(PAD_BUTTON.rt);
  await practice().waitFor();
  expect(await pilot()).toMatchObject({ isSeated: true, health: { state: 'ready' } });
});

it('goes back to the briefing, and from there to practice again', async () => {
  await pod.getByRole('button', { name: /Back to the briefing/ }).click();
  await pod.getByRole('button', { name: /Seated.*practise until then/ }).click();
  await practice().waitFor();
});

it('is taken from practice to the countdown by the launch alone', async () => {
  const countdown = pod.getByText('Launch in').waitFor();
  await venue.call('POST', 'missions/1/launch');
  await practice().waitFor({ state: 'detached' });
  await countdown;
  expect(await briefing().count()).toBe(0);
});

it('calls the operator from the cockpit', async () => {
  await pod.getByRole('button', { name: 'Call the operator' }).click();
  await pod.getByText('Help is on its way').waitFor();
});
