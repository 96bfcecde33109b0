// A pack's asset on its way to a pod, and to that mission's replay once the pack has gone.
import type { MissionView, PackReceipt, Sheets } from '@podbay/formats';
import { eggOf } from '@podbay/sim/testing';
import { encode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import type { Browser, Page, Route } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess, SHORT_COUNTDOWN } from './support/console-process';
import { blockIn } from './support/offline-page';
import { leaveScenesUndrawn, PATIENCE, SMALL_SCREEN } from './support/pages';
import { pairPod } from './support/pod';

const BADGE = Buffer.from(encode({ width: 2, height: 2, data: new Uint8Array(16).fill(200) }));
const SHA256 = createHash('sha256').update(BADGE).digest('hex');

let venue: ConsoleProcess;
let browser: Browser;
const pageErrors: Error[] = [];

async function openPage(): Promise<Page> {
  const page = await browser.newPage({ viewport: SMALL_SCREEN });
  page.setDefaultTimeout(PATIENCE.timeout);
  await leaveScenesUndrawn(page);
  return page.on('pageerror', (error) => pageErrors.push(error));
}

async function uploadPack(): Promise<PackReceipt> {
  const response = await fetch(`${venue.url}/api/packs?file=comet.zip`, {
    method: 'POST',
    headers: { authorization: `Bearer ${venue.token}`, 'content-type': 'application/zip' },
    body: zipSync({ 'comet.pnt': strToU8('[badges]\ncomet=comet.png\n'), 'Comet.PNG': BADGE }),
  });
  expect(response.status).toBe(200);
  return (await response.json()) as PackReceipt;
}

async function statusOf(url: string): Promise<number> {
  return (await fetch(url, { method: 'HEAD' })).status;
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(SHORT_COUNTDOWN), launchBrowser()]);
});
afterAll(() => Promise.all([browser.close(), venue.close()]));

it('reaches a pod before it is ready, and stays with the replay when the pack is removed', async () => {
  const pod = await openPage();
  const [{ pack }, { address }] = await Promise.all([uploadPack(), pairPod(venue, pod)]);
  const held: Route[] = [];
  await pod.route('**/api/station/assets/*', (route) => void held.push(route));
  const egg = eggOf([{ address, name: 'Wraith', badge: 'comet' }]);
  const { id } = await venue.call<MissionView>('POST', 'missions', { egg });
  const read = (): Promise<MissionView> => venue.call('GET', `missions/${id}`);
  const watched = `${venue.url}/api/watch/assets/${SHA256}`;
  expect(await statusOf(watched)).toBe(404);

  await venue.call('POST', `missions/${id}/load`);
  await pod.getByText('Fetching this mission’s').waitFor();
  expect((await read()).state).toBe('loading');
  await pod.route('**/api/station/assets/*', (route) => route.abort());
  for (const route of held) await route.abort();
  await expect.poll(read, PATIENCE).toMatchObject({
    state: 'loading',
    blockers: [expect.stringContaining('cannot get comet.png')],
  });
  await pod.unrouteAll({ behavior: 'ignoreErrors' });
  await expect.poll(read, PATIENCE).toMatchObject({ state: 'ready' });
  expect(await pod.getByText('stand-ins').count()).toBe(0);

  expect(await statusOf(watched)).toBe(200);
  await venue.call('PATCH', 'venue/live-cam', { watchOpen: false });
  expect(await statusOf(watched)).toBe(404);

  await venue.launchWhenReady(id);
  await expect
    .poll(async () => (await read()).clock?.elapsedSeconds ?? 0, PATIENCE)
    .toBeGreaterThan(0);
  await Promise.all([venue.call('POST', `missions/${id}/stop`), pod.close()]);
  await expect.poll(read, PATIENCE).toMatchObject({ state: 'finished' });
  await venue.call('DELETE', `packs/${pack.id}`);

  const { replayUrl } = await venue.call<Sheets>('GET', `missions/${id}/sheets`);
  const phone = await openPage();
  const fetching = phone.waitForResponse(`**/assets/${SHA256}`);
  await phone.goto(replayUrl);
  expect((await fetching).status()).toBe(200);
  await phone
    .getByRole('progressbar', { name: 'Fetched', includeHidden: true })
    .waitFor({ state: 'detached' });
  expect(await phone.getByText('stand-ins').count()).toBe(0);

  const replay = replayUrl.replace('/replay/', '/api/replays/');
  const page = await (await fetch(`${replay}/page`)).text();
  expect(gunzipSync(blockIn(page, SHA256))).toEqual(BADGE);
  expect(await statusOf(`${replay}/assets/${'0'.repeat(64)}`)).toBe(404);
  expect(pageErrors).toEqual([]);
});
