// Times a review station at the end of a ten-minute mission, on the built product.
// Given the spools of ten-minute bot missions as arguments, it uses those.
import type { Spool } from '@podbay/formats';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../e2e/support/browser';
import { ConsoleProcess } from '../e2e/support/console-process';
import { printMachine } from './machine';
import { awaitLastSecond, benchSpools, leaveNearlyFlown } from './nearly-flown';
import { Table } from './table';

const TARGET_MS = 2000;

const table = new Table('The debrief, in ms from 0:00', [
  { title: 'Pilots' },
  { title: 'Station told' },
  { title: 'Names up', under: TARGET_MS },
  { title: 'Spool open and cut', under: TARGET_MS },
]);

/** Runs in the page. It notes when each of these is first there, by the wall clock. */
const WATCHER = `{
  const selectors = { namesMs: '[aria-label=Pilots] li', openMs: '[aria-label=Reel]' };
  globalThis.seen = {};
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(selectors))
      if (document.querySelector(selector)) seen[name] ??= Date.now();
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((list) => {
    for (const { name, startTime } of list.getEntries())
      if (/spools\\/\\d+$/.test(name)) seen.toldMs ??= performance.timeOrigin + startTime;
  }).observe({ type: 'resource' });
}`;

async function measure(browser: Browser, spool: Spool): Promise<void> {
  const venue = await ConsoleProcess.open();
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  try {
    await page.addInitScript(WATCHER);
    await page.goto(`${venue.url}/review`);
    const code = await page.getByLabel('Pairing code').textContent();
    await venue.call('POST', 'stations', { code });
    const { id, hosts } = await leaveNearlyFlown(venue, spool);
    await venue.start();
    const zeroMs = performance.timeOrigin + (await awaitLastSecond(venue, id));
    await page.getByLabel('Reel').waitFor();
    const seen = await page.evaluate<Record<string, number>>('seen');
    const times = [seen.toldMs, seen.namesMs, seen.openMs].map((ms = Infinity) => ms - zeroMs);
    table.add(hosts.length, ...times);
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
