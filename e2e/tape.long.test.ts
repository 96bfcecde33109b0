// A take-home tape, from the operator's click to a file that ffprobe examines. Each test goes on from
// where the last left off.
import type { Bay, MissionView, Station, TapeEntry, TapeList } from '@podbay/formats';
import { eggOf } from '@podbay/sim/testing';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { LAN_NAME, launchBrowser } from './support/browser';
import { ConsoleProcess, SHORT_COUNTDOWN } from './support/console-process';
import { probe } from './support/ffprobe';
import { createAdmin, PATIENCE, SMALL_SCREEN } from './support/pages';

const SIZE = { height: 144, framesPerSecond: 3 };
/** A pilot's tape has clips between these two cards. The closing horn sounds at the cut to the last. */
const CARD_SECONDS = { first: 4, last: 8 };

let venue: ConsoleProcess;
let browser: Browser;
let desk: Page;
let missionId: number;
/** Nothing is flown in it, so its stations have only the debriefs that they are sent. */
let bayId: number;
const pageErrors: Error[] = [];

async function openPage(viewport = SMALL_SCREEN): Promise<Page> {
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(PATIENCE.timeout);
  return page.on('pageerror', (error) => pageErrors.push(error));
}

async function pairReview(origin: string): Promise<{ page: Page; station: Station }> {
  const page = await openPage();
  await page.goto(`${origin}/review`);
  const code = await page.getByLabel('Pairing code').textContent();
  return { page, station: await venue.call<Station>('POST', 'stations', { code, bayId }) };
}

function tapeOnce(holds: (tape: TapeEntry) => boolean): Promise<TapeEntry> {
  return vi.waitUntil(async () => {
    const { tapes } = await venue.call<TapeList>('GET', `missions/${missionId}/tapes`);
    expect(tapes[0].fault).toBeNull();
    return holds(tapes[0]) && tapes[0];
  }, PATIENCE);
}

async function flyMission(): Promise<void> {
  const bots = ['Anvil', 'Wraith'].map((name) => ({ name, bot: 'veteran' as const }));
  const egg = eggOf(bots, { length: 3 });
  ({ id: missionId } = await venue.call<MissionView>('POST', 'missions', { egg }));
  const read = async (): Promise<string> =>
    (await venue.call<MissionView>('GET', `missions/${missionId}`)).state;
  await venue.call('POST', `missions/${missionId}/load`);
  await vi.waitUntil(async () => (await read()) === 'ready', PATIENCE);
  await venue.call('POST', `missions/${missionId}/launch`);
  await vi.waitUntil(async () => (await read()) === 'finished', PATIENCE);
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(SHORT_COUNTDOWN), launchBrowser()]);
  desk = await openPage({ width: 1280, height: 800 });
  await Promise.all([flyMission(), createAdmin(desk, venue)]);
  ({ id: bayId } = await venue.call<Bay>('POST', 'bays', { name: 'Back room' }));
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

afterAll(async () => {
  await browser.close();
  await venue.close();
});

it('tells the operator how to get an encoder, when the only station is on plain HTTP', async () => {
  const { page } = await pairReview(venue.url.replace('127.0.0.1', LAN_NAME));
  await desk.goto(`${venue.url}/history/${missionId}`);
  const panel = desk.getByRole('region', { name: 'Tapes' });
  await panel.getByText('--unsafely-treat-insecure-origin-as-secure=').waitFor();
  await panel.getByRole('button', { name: 'Make tape' }).first().click();
  await panel.getByRole('button', { name: 'Cancel' }).click();
  await panel.getByText('Queued').waitFor({ state: 'hidden' });
  await page.close();
});

it('renders a tape with sound, around a debrief and a reload', async () => {
  const { page, station } = await pairReview(venue.url);
  const command = (body: object) => venue.call('POST', `stations/${station.id}/review`, body);
  // The first part gets through. The second is held, so that the tape is still being made.
  await page.route('**/tapes/*/parts/1', () => undefined, { times: 1 });
  const held = page.waitForRequest('**/tapes/*/parts/1');
  await venue.call('POST', `missions/${missionId}/tapes`, { callsign: 'Anvil', ...SIZE });
  await held;
  await page.getByText('Making a video of Anvil').waitFor();

  await command({ type: 'send', spool: missionId });
  await tapeOnce(({ state }) => state === 'queued');
  const sent: string[] = [];
  page.on('request', (request) => request.method() === 'PUT' && sent.push(request.url()));
  await command({ type: 'skip' });
  await tapeOnce(({ state }) => state === 'rendering');
  await page.reload();
  const { id, file } = await tapeOnce(({ state }) => state === 'done');
  expect(sent.filter((url) => url.endsWith('/parts/0'))).toEqual([]);

  const tape = await probe(join(venue.dataDir, 'tapes', `${id}.${file.format}`));
  const { frames, sounds } = tape;
  expect(tape).toMatchObject({ video: { width: 256, height: 144 }, audio: { channels: 2 } });
  expect(file.seconds).toBeGreaterThan(CARD_SECONDS.first + CARD_SECONDS.last);
  expect(Math.abs(tape.seconds - file.seconds)).toBeLessThan(0.1);
  expect(frames.map(({ seconds }) => Math.round(seconds * SIZE.framesPerSecond))).toEqual(
    Array.from({ length: Math.round(file.seconds * SIZE.framesPerSecond) }, (_, frame) => frame),
  );
  expect(frames.filter(({ change }) => change > 0.5).length).toBeGreaterThan(frames.length / 2);
  const loudest = (from: number, to: number): number => {
    const heard = sounds.filter(({ seconds }) => seconds >= from && seconds < to);
    return Math.max(...heard.map(({ decibels }) => decibels));
  };
  const cut = file.seconds - CARD_SECONDS.last;
  expect(loudest(CARD_SECONDS.first, cut - 0.2)).toBeGreaterThan(-50);
  // Only the horn is heard for 3 s, and it has died away by their end.
  expect(loudest(cut + 0.2, cut + 0.5)).toBeGreaterThan(loudest(cut + 2.4, cut + 2.8) + 30);

  const download = desk
    .getByRole('region', { name: 'Tapes' })
    .getByRole('link', { name: 'Download' });
  expect(await download.getAttribute('download')).toBe(`mission-${missionId}-Anvil.${file.format}`);
});
