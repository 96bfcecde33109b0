// A station's sound in the built product: blocked by its browser, turned on, and where it is heard.
import type { MissionView, Pairing, Station } from '@podbay/formats';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import { createAdmin, PATIENCE, SMALL_SCREEN } from './support/pages';

/** The sources that a page has started and that have not ended. */
declare const sounding: Set<AudioNode>;

let venue: ConsoleProcess;
let browser: Browser;
let desk: Page;
let pod: { page: Page; address: string };

async function listOf<T>(path: string): Promise<T[]> {
  return (await venue.call<{ items: T[] }>('GET', path)).items;
}

async function openPage(viewport: typeof SMALL_SCREEN): Promise<Page> {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(() => {
    const sounding = new Set();
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      sounding.add(this);
      this.addEventListener('ended', () => sounding.delete(this));
      start.apply(this, times);
    };
    Object.assign(globalThis, { sounding });
  });
  return page;
}

/** Playwright's every look at a page counts as a gesture, so this finds the code from the console. */
async function pair(role: string): Promise<typeof pod> {
  const page = await openPage(SMALL_SCREEN);
  await page.goto(`${venue.url}/${role}`);
  const pairings = (): Promise<Pairing[]> => listOf('pairings');
  await expect.poll(pairings, PATIENCE).toHaveLength(1);
  const code = (await pairings())[0]?.code;
  const { address } = await venue.call<Station>('POST', 'stations', { code, defaultRole: role });
  return { page, address };
}

const audio = async (): Promise<string[]> =>
  (await listOf<Station>('stations')).map(({ health }) => health.audio);
const soundsOn = (page: Page) => expect.poll(() => page.evaluate(() => sounding.size), PATIENCE);

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  await venue.undelayLiveCams();
});
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('tells the operator of a station whose sound is blocked, until a key is pressed there', async () => {
  pod = await pair('pod');
  await expect.poll(audio, PATIENCE).toEqual(['blocked']);

  desk = await openPage({ width: 800, height: 500 });
  await createAdmin(desk, venue);
  const notice = desk.getByText(/Sound is blocked on/);
  await notice.waitFor();
  const hint = pod.page.getByText('Tap, click or press a key for sound');
  await hint.waitFor();

  await pod.page.keyboard.press('KeyK');
  await expect.poll(audio, PATIENCE).toEqual(['playing']);
  await Promise.all([notice, hint].map((words) => words.waitFor({ state: 'detached' })));
});

it('sounds a mission in the pod and in review, and nothing once it is over or paused', async () => {
  const review = await pair('review');
  await review.page.getByRole('heading', { name: 'Debrief' }).click();
  const pilot = { role: 'pod', vehicle: 'warden', address: pod.address, name: 'Wraith' };
  const { id } = await venue.call<MissionView>('POST', 'missions', { hosts: [pilot] });
  const mission = (): Promise<MissionView> => venue.call('GET', `missions/${id}`);
  await venue.call('POST', `missions/${id}/load`);
  await expect.poll(mission, PATIENCE).toMatchObject({ state: 'ready' });
  await venue.call('POST', `missions/${id}/launch`);
  await soundsOn(pod.page).toBeGreaterThan(2);
  await expect
    .poll(async () => (await mission()).clock?.elapsedSeconds, PATIENCE)
    .toBeGreaterThan(5);
  await venue.call('POST', `missions/${id}/stop`);

  await review.page.getByText('Press any button to start').click();
  await soundsOn(review.page).toBeGreaterThan(2);
  await review.page.getByRole('button', { name: 'Pause' }).click();
  await soundsOn(review.page).toBe(0);
  await soundsOn(pod.page).toBe(0);
  await Promise.all([review.page.close(), pod.page.close()]);
});

it('plays only the station that is in view in "Try it"', async () => {
  const heard = async (): Promise<string[]> => {
    const frames = desk.mainFrame().childFrames();
    const counts = await Promise.all(frames.map((frame) => frame.evaluate(() => sounding.size)));
    return frames.filter((_, at) => counts[at]).map((frame) => new URL(frame.url()).pathname);
  };
  await desk.getByRole('link', { name: 'Try it' }).first().click();
  await desk
    .locator('iframe:visible')
    .contentFrame()
    .getByRole('button', { name: 'Pull the trigger when you are seated' })
    .waitFor(PATIENCE);
  await desk.keyboard.press('Space');
  await expect.poll(heard, PATIENCE).toEqual(['/pod']);
  await desk.keyboard.press('v');
  await expect.poll(heard, PATIENCE).toEqual(['/camera']);
});
