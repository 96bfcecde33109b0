// Times score sheets at the end of a ten-minute mission, on the built console.
// Given the spools of ten-minute bot missions as arguments, it uses those.
import type { Spool } from '@podbay/formats';
import { deepStrictEqual } from 'node:assert';
import { setTimeout as pause } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../e2e/support/browser';
import { ConsoleProcess } from '../e2e/support/console-process';
import { createAdmin } from '../e2e/support/pages';
import { printMachine } from './machine';
import { awaitLastSecond, benchSpools, leaveNearlyFlown, POLL_MS } from './nearly-flown';
import { Table } from './table';

const TARGET_MS = 2000;

const table = new Table('Score sheets, in ms', [
  { title: 'Pilots' },
  { title: 'Ready after 0:00', under: TARGET_MS },
  { title: 'Longest stall' },
  { title: 'Pages drawn' },
  { title: 'Reprint from the spool' },
  { title: 'Its longest stall' },
]);

/** The slowest answer to a trifling request meanwhile bounds how long the event loop was held. */
async function watchingForStalls(venue: ConsoleProcess, work: Promise<unknown>): Promise<number> {
  let longestMs = 0;
  const watch = { isOver: false };
  const done = work.finally(() => (watch.isOver = true));
  while (!watch.isOver) {
    const askedMs = performance.now();
    await venue.call('GET', 'content/hash');
    longestMs = Math.max(longestMs, performance.now() - askedMs);
    await pause(POLL_MS);
  }
  await done;
  return Math.round(longestMs);
}

async function measure(browser: Browser, spool: Spool): Promise<void> {
  const venue = await ConsoleProcess.open();
  const page = await browser.newPage();
  try {
    await createAdmin(page, venue);
    await page.goto('about:blank');
    const { id, hosts } = await leaveNearlyFlown(venue, spool);
    await venue.start();
    const zeroMs = await awaitLastSecond(venue, id);
    const since = (startMs: number): number => Math.round(performance.now() - startMs);

    const readSheets = (): Promise<unknown> => venue.call('GET', `missions/${id}/sheets`);
    const awaitSheets = (): Promise<unknown> =>
      readSheets().catch(() => pause(POLL_MS).then(awaitSheets));
    const tallied = awaitSheets();
    const ready = tallied.then(() => since(zeroMs));
    const stallMs = await watchingForStalls(venue, ready);

    const openedMs = performance.now();
    await page.goto(`${venue.url}/sheets/${id}`);
    await page.locator('.sheets[aria-busy=false]').waitFor();
    const pagesMs = since(openedMs);
    await page.goto('about:blank');

    await venue.stop();
    await venue.start();
    const askedMs = performance.now();
    const respooled = readSheets();
    const reread = respooled.then(() => since(askedMs));
    const reprintStallMs = await watchingForStalls(venue, reread);
    deepStrictEqual(await respooled, await tallied);
    table.add(hosts.length, await ready, stallMs, pagesMs, await reread, reprintStallMs);
  } finally {
    await page.close();
    await venue.close();
  }
}

const spools = benchSpools();
const browser = await launchBrowser();
for (const spool of spools) await measure(browser, spool);
await browser.close();

printMachine();
table.print();
