// The console is updated in the middle of a mission, under screens that stay open. Each test goes on
// from the last.
import { eggSchema, writeEgg, type MissionView, type Station } from '@podbay/formats';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess, SHORT_COUNTDOWN } from './support/console-process';
import { hurry } from './support/hurry';
import { installOlderBuild } from './support/older-build';
import { createAdmin, leaveScenesUndrawn, PATIENCE, SMALL_SCREEN } from './support/pages';
import { launchPod, pairPod } from './support/pod';

let older: ReturnType<typeof installOlderBuild>;
let venue: ConsoleProcess;
let browser: Browser;
let desk: Page, pod: Page, review: Page, sign: Page;
let station: Station, reviewStation: Station;
let id: number;
const loads = new Map<Page, number>();
const pageErrors: Error[] = [];

const mission = () => venue.call<MissionView>('GET', `missions/${id}`);
const isOlder = async (page: Page) =>
  (await page.locator('script[type=module]').getAttribute('src')).endsWith('-older.js');

async function updates(page: Page): Promise<void> {
  await vi.waitUntil(() => loads.has(page), PATIENCE);
  expect(await isOlder(page)).toBe(false);
}

async function pairReview(): Promise<void> {
  await review.goto(`${venue.url}/review`);
  const code = await review.getByLabel('Pairing code').textContent();
  reviewStation = await venue.call<Station>('POST', 'stations', { code });
}

async function fly(seconds: number): Promise<void> {
  const until = (await mission()).clock.elapsedSeconds + seconds;
  await vi.waitUntil(async () => (await mission()).clock.elapsedSeconds > until, PATIENCE);
}

/** As a browser treats a tab that has long been hidden: no frames, and no timers to speak of. */
function allowHiding(): void {
  let isHidden = false;
  const held: (() => void)[] = [];
  const [frame, every] = [requestAnimationFrame, setInterval];
  Object.defineProperty(document, 'hidden', { get: () => isHidden });
  Object.assign(window, {
    requestAnimationFrame: (draw) =>
      frame((time) => (isHidden ? held.push(() => draw(performance.now())) : draw(time))),
    setInterval: (run, ms) => every(() => isHidden || run(), ms),
    setHidden(hidden: boolean) {
      isHidden = hidden;
      document.dispatchEvent(new Event('visibilitychange'));
      for (const draw of held.splice(0)) draw();
    },
  });
}

beforeAll(async () => {
  older = installOlderBuild();
  [venue, browser] = await Promise.all([
    ConsoleProcess.open(SHORT_COUNTDOWN, older),
    launchBrowser(),
  ]);
  desk = await browser.newPage({ viewport: { width: 1100, height: 600 }, reducedMotion: 'reduce' });
  [pod, review, sign] = await Promise.all(
    [1, 2, 3].map(() => browser.newPage({ viewport: SMALL_SCREEN })),
  );
  for (const page of [desk, pod, review, sign]) {
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on('pageerror', (error) => pageErrors.push(error));
    page.on('load', () => loads.set(page, (loads.get(page) ?? 0) + 1));
  }
  await leaveScenesUndrawn(pod);
  await pod.addInitScript(allowHiding);
  await Promise.all([
    pairPod(venue, pod).then((paired) => (station = paired)),
    createAdmin(desk, venue),
    pairReview(),
    sign.goto(`${venue.url}/sign`),
  ]);
  const hosts = [{ address: station.address, role: 'pod', name: 'Wraith', vehicle: 'warden' }];
  id = await launchPod(venue, pod, writeEgg(eggSchema.parse({ hosts })));
  await desk.getByRole('link', { name: 'Pilots' }).click();
  await desk.getByRole('searchbox').fill('Half a na');
  loads.clear();
});

afterAll(async () => {
  await Promise.all([browser.close(), venue.close()]);
  older.remove();
  expect(pageErrors).toEqual([]);
});

it('finishes the mission on the old build, in a hidden tab, while idle screens reload', async () => {
  await pod.evaluate('setHidden(true)');
  await venue.stop();
  venue.install = {};
  await venue.start();
  await Promise.all([updates(review), updates(sign)]);
  await desk.getByText('Podbay has been updated').waitFor();
  await vi.waitUntil(async () => (await mission()).state === 'running', PATIENCE);
  await fly(3);
  expect((await mission()).hosts[0].health).toMatchObject({ state: 'running', fault: null });

  await pod.evaluate('setHidden(false)');
  await vi.waitFor(async () => {
    const shown = await pod.getByRole('timer', { name: 'Time left' }).textContent();
    const [minutes, seconds] = /(\d+):(\d+)/.exec(shown).slice(1).map(Number);
    expect(minutes * 60 + seconds).toBe(Math.ceil((await mission()).clock.remainingSeconds));
  }, PATIENCE);
  await pod.evaluate('setHidden(true)');
  expect([loads.get(pod), loads.get(desk)]).toEqual([undefined, undefined]);
});

it('reloads the pod after its results, and the desk once its field is put away', async () => {
  await venue.call('POST', `missions/${id}/stop`);
  await vi.waitUntil(async () => (await mission()).state === 'finished', PATIENCE);
  await pod.getByRole('table', { name: 'Scores', exact: true }).waitFor();
  await hurry(venue, [pod], 20);
  await updates(pod);

  expect(await desk.getByRole('searchbox').inputValue()).toBe('Half a na');
  await desk.getByRole('link', { name: 'History' }).click();
  await updates(desk);
  expect([pod, desk, review, sign].map((page) => loads.get(page))).toEqual([1, 1, 1, 1]);
});

it('does not loop when reloading leaves a station as it was', async () => {
  // As behind a cache that holds on to the page, while the console offers another.
  await review.route('**/index.html', async (route) => {
    const body = '<script type="module" src="/apps/review/assets/index-newer.js"></script>';
    await route.fulfill({ body });
  });
  await review.route('**/review?*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('src="/', 'src="/./') });
  });
  // A room with a debrief on is not free to update.
  await review.getByText('Your debrief is ready').waitFor();
  await venue.call('POST', `stations/${reviewStation.id}/review`, { type: 'skip' });
  await review.getByText('Your debrief is ready').waitFor({ state: 'hidden' });
  loads.clear();
  await review.reload();
  await vi.waitUntil(() => loads.get(review) === 2, PATIENCE);
  await review.getByText('Updating this station').waitFor();
  await review.waitForResponse('**/index.html');
  await review.waitForResponse('**/index.html');
  expect(loads.get(review)).toBe(2);
});
