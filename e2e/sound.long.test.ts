// What comes out of the speakers, rendered offline in the browser's own Web Audio.
import vue from '@vitejs/plugin-vue';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import type { studio as Studio } from './sound-studio';
import { launchBrowser } from './support/browser';

declare const studio: typeof Studio;

let browser: Browser;
let page: Page;

beforeAll(async () => {
  const entry = fileURLToPath(new URL('sound-studio.ts', import.meta.url));
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [vue()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, name: 'bundle', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  browser = await launchBrowser(['--autoplay-policy=no-user-gesture-required']);
  page = await browser.newPage();
  await page.addScriptTag({ content: bundle?.output[0].code ?? '' });
});
afterAll(() => browser.close());

it('makes a shot audible, on time, and a far one quieter and duller', async () => {
  const near = await page.evaluate(() => studio.laser({ z: -40 }));
  const far = await page.evaluate(() => studio.laser({ z: -600 }));
  expect(near.before).toBe(0);
  expect(near.left).toBeGreaterThan(0.03);
  expect(far.left).toBeGreaterThan(0.001);
  expect(far.left).toBeLessThan(near.left / 5);
  expect(far.hertz).toBeLessThan(near.hertz * 0.6);
});

it.each([false, true])('places a shot on its own side, with HRTF %s', async (hasHrtf) => {
  const { left, right } = await page.evaluate(
    (hasHrtf) => studio.laser({ x: 40 }, { hasHrtf }),
    hasHrtf,
  );
  expect(right).toBeGreaterThan(left * 1.3);
});

it('gives reverb to what is outside, and none to the cockpit', async () => {
  const outside = await page.evaluate(() => studio.laser({ z: -40 }));
  const own = await page.evaluate(() => studio.laser({}, { isOwn: true }));
  expect(outside.tail).toBeGreaterThan(1e-4);
  expect(own.left).toBeGreaterThan(0.03);
  expect(own.tail).toBe(0);
});

it.each([30, 0, -30])('shifts the pitch of a mech that closes at %d m/s', async (speed) => {
  const hertz = await page.evaluate((speed) => studio.doppler(speed), speed);
  expect(hertz).toBeCloseTo((1000 * 343) / (343 - speed), -1);
});

it('fades a charge loop over 1.309 s', async () => {
  const [half, nearly, gone] = await page.evaluate(() => studio.chargeFade([0.62, 1.2, 1.33]));
  expect(half).toBeCloseTo(0.5, 1);
  expect(nearly).toBeGreaterThan(0.02);
  expect(gone).toBe(0);
});

it('follows a replay’s pauses and seeks', async () => {
  const { played, again, ...rest } = await page.evaluate(() => studio.transport());
  expect(Math.min(played, again)).toBeGreaterThan(0.1);
  expect(rest).toEqual({ paused: 0, justPast: 0, soughtAway: 0 });
});

it('fills its pool in a 32-mech mission, never clips, and leaves no voice live', async () => {
  const battle = await page.evaluate(() => studio.battle(32, 40));
  expect(battle.fullestPoolShare).toBe(1);
  expect(battle.lastSecondsLevel).toBeGreaterThan(0.03);
  expect(battle.peak).toBeLessThan(1);
  expect(battle.limitedShare).toBeLessThan(1e-4);
  expect(battle.after).toEqual({ voices: 0, sounding: 0, isSilent: true });
});
