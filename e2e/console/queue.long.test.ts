// The queue and the timeline, with bots for crews. Each test goes on from where the last left off.
import { instantOn, type MissionView, type Timeline, type Venue } from '@podbay/formats';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { createAdmin, PATIENCE } from '../support/pages';

const HOSTS = [{ address: 'bot-1', role: 'pod', name: 'Anvil', vehicle: 'warden', bot: 'novice' }];

let venue: ConsoleProcess;
let browser: Browser;
let page: Page;
const pageErrors: Error[] = [];

const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
const grip = (id: number): Locator => button(`Move mission ${id}`);
const add = (more: object): Promise<MissionView> =>
  venue.call('POST', 'missions', { hosts: HOSTS, length: 120, ...more });

function showsInOrder(ids: number[]): Promise<void> {
  const labels = (): Promise<unknown[]> =>
    page
      .getByRole('button', { name: /^Move mission/ })
      .evaluateAll((grips) => grips.map((each) => each.getAttribute('aria-label')));
  return expect.poll(labels, PATIENCE).toEqual(ids.map((id) => `Move mission ${id}`));
}

async function drag(id: number, ontoId: number): Promise<void> {
  const [from, to] = [await grip(id).boundingBox(), await grip(ontoId).boundingBox()];
  if (!from || !to) throw new Error('Both missions must be on the page.');
  await page.mouse.move(from.x + 10, from.y + 10);
  await page.mouse.down();
  await page.mouse.move(to.x + 10, to.y - 5, { steps: 8 });
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  const viewport = { width: 1440, height: 1100 };
  page = await browser.newPage({ baseURL: venue.url, viewport, reducedMotion: 'reduce' });
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => pageErrors.push(error));
  await createAdmin(page, venue);
  // Wherever it is about noon, the queue cannot run into tomorrow.
  const hoursBehind = new Date().getUTCHours() - 12;
  const timeZone = `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`;
  await venue.call('PUT', 'venue', { ...(await venue.call<Venue>('GET', 'venue')), timeZone });
  for (const title of ['Owls', 'Foxes', 'Hares']) await add({ title });
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

afterAll(async () => {
  await browser.close();
  await venue.close();
});

it('reorders the desk’s queue by keyboard and by drag', async () => {
  await showsInOrder([1, 2, 3]);
  await grip(1).press('ArrowDown');
  await showsInOrder([2, 1, 3]);
  await page.keyboard.press('ArrowDown');
  await showsInOrder([2, 3, 1]);
  await drag(3, 2);
  await expect.poll(() => page.locator('ol > .ghost:first-child').count(), PATIENCE).toBe(1);
  await page.mouse.up();
  await showsInOrder([3, 2, 1]);
  await page.goto('/timeline');
  await showsInOrder([3, 2, 1]);
});

it('drags on the timeline, and says why a move is refused', async () => {
  await drag(1, 3);
  await page.mouse.up();
  await showsInOrder([1, 3, 2]);
  await expectAccessible(page);

  await add({ title: 'Party', startsAt: new Date(Date.now() + 4 * 60_000).toISOString() });
  await showsInOrder([4, 1, 3, 2]);
  await grip(1).press('ArrowUp');
  await page.getByText('when they are needed for mission 4 (Party)').first().waitFor();
});

it('books a mission for a time on the venue’s clock', async () => {
  await page.getByRole('button', { name: /Foxes/ }).click();
  await button('Set the time of mission 2').click();
  await page.getByLabel('Start time').fill('2131-05-05T15:30');
  await button('Move').click();
  await showsInOrder([4, 1, 3]);
  await page.goto('/timeline?day=2131-05-05');
  await showsInOrder([2]);
  const { timeZone, lanes } = await venue.call<Timeline>('GET', 'timeline?day=2131-05-05');
  expect(lanes[0]?.entries[0]?.startAt).toBe(
    instantOn('2131-05-05', '15:30', timeZone).toISOString(),
  );
});
