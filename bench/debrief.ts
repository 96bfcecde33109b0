// Times a review station at the end of a ten-minute mission, on the built product.
// Given the spools of ten-minute bot missions as arguments, it uses those.
import type { Spool } from '@podbay/formats';
import { cpus } from 'node:os';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../e2e/support/browser';
import { ConsoleProcess } from '../e2e/support/console-process';
import { judge } from './judge';
import { awaitLastSecond, benchSpools, leaveNearlyFlown } from './nearly-flown';

const TARGET_MS = 2000;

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

async function measure(browser: Browser, spool: Spool): Promise<Record<string, number>> {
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
    const times = Object.entries(seen).map(
      ([name, ms]) => [name, Math.round(ms - zeroMs)] as const,
    );
    return { pilots: hosts.length, ...Object.fromEntries(times) };
  } finally {
    await page.close();
    await venue.close();
  }
}

const spools = benchSpools();
const browser = await launchBrowser();
const runs = [];
for (const spool of spools) runs.push(await measure(browser, spool));
await browser.close();

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);
console.table(runs);
for (const { pilots, namesMs = Infinity, openMs = Infinity } of runs) {
  judge(`${pilots} pilots: names up within ${TARGET_MS} ms of 0:00`, namesMs < TARGET_MS);
  judge(`${pilots} pilots: debrief cut within ${TARGET_MS} ms of 0:00`, openMs < TARGET_MS);
}
