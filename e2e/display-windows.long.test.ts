// A pod's displays in windows of their own, on the built product.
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
let span: Page;
const pageErrors: Error[] = [];

const displaysOn = (page: Page) =>
  expect.poll(() => page.getByRole('group', { name: /display/i }).count(), PATIENCE);
const heatGlass = () => span.getByRole('group', { name: 'Heat display' }).locator('canvas');
const heatPicture = () => heatGlass().evaluate((glass: HTMLCanvasElement) => glass.toDataURL());

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(SHORT_COUNTDOWN), launchBrowser()]);
  const context = await browser.newContext({ viewport: SMALL_SCREEN });
  context.setDefaultTimeout(PATIENCE.timeout);
  context.on('weberror', (failure) => pageErrors.push(failure.error()));
  pod = await context.newPage();
  const { address } = await pairPod(venue, pod);
  await launchPod(venue, pod, eggOf([{ address, experience: 'expert' }], { length: 300 }));
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('moves the five displays to a span, whose keys work the mech', async () => {
  await displaysOn(pod).toBe(6);
  await pod.keyboard.press('F10');
  await pod.getByRole('button', { name: 'Pod', exact: true }).click();
  const opening = pod.waitForEvent('popup');
  await pod.getByRole('button', { name: 'Five displays' }).click();
  span = await opening;
  await pod.keyboard.press('F10');
  await displaysOn(span).toBe(5);
  await displaysOn(pod).toBe(1);

  await expect.poll(() => heatGlass().textContent(), PATIENCE).toContain('100');
  const full = await heatPicture();
  await span.getByRole('button', { name: /^Flush/ }).click();
  await expect.poll(() => gauge(pod, 'Coolant'), PATIENCE).toBe(75);
  await expect.poll(() => heatGlass().textContent(), PATIENCE).toContain('75');
  expect(await heatPicture()).not.toBe(full);

  await span.keyboard.down('w');
  await expect.poll(() => gauge(pod, 'Speed'), PATIENCE).toBeGreaterThan(0);
  await span.keyboard.up('w');
});

it('finds its window again after either is reloaded, and takes the displays back from a closed one', async () => {
  for (const page of [pod, span]) {
    await page.reload();
    await displaysOn(pod).toBe(1);
    await expect.poll(() => heatGlass().textContent(), PATIENCE).toContain('75');
  }
  await span.evaluate(() => close());
  await displaysOn(pod).toBe(6);
});
