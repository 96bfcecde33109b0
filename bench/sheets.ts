// Times score sheets at the end of a ten-minute mission, on the built console. Bots fly all but the
// last few seconds beforehand, and the console takes the mission up from that journal, as it would
// after a restart. It then flies the rest in real time, and ends it like any other.
// Given the spools of ten-minute bot missions as arguments, it uses those.
import {
  concatBytes,
  journalHead,
  journalRecord,
  readSpool,
  RoomFrameCodec,
  TICKS_PER_SECOND,
  writeEgg,
  type MissionView,
  type Spool,
} from '@podbay/formats';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../e2e/support/browser';
import { ConsoleProcess } from '../e2e/support/console-process';
import { createAdmin } from '../e2e/support/pages';

const CROWDS = [8, 16, 32];
const VEHICLES = ['warden', 'goad', 'bastille', 'flicker', 'longshore', 'pikeman'];
const LENGTH_SECONDS = 600;
const LIVE_SECONDS = 10;
const TARGET_MS = 2000;
const POLL_MS = 20;

function eggOf(pilots: number): string {
  const hosts = Array.from({ length: pilots }, (_, seat) => ({
    address: `bot-${seat + 1}`,
    role: 'pod' as const,
    vehicle: VEHICLES[seat % VEHICLES.length],
    bot: 'veteran' as const,
  }));
  const mission = { map: 'grass', scenario: 'freeforall', time: 'day', weather: 'clear' } as const;
  return writeEgg({ ...mission, length: LENGTH_SECONDS, hosts, extras: [] });
}

function simulate(pilots: number): Spool {
  const folder = mkdtempSync(join(tmpdir(), 'podbay-bench-'));
  const [eggFile, spoolFile] = [join(folder, 'bench.egg'), join(folder, 'bench.spl')];
  writeFileSync(eggFile, eggOf(pilots));
  execFileSync(process.execPath, ['bin/podbay.mjs', 'simulate', eggFile, '--out', spoolFile]);
  const spool = openSpool(spoolFile);
  rmSync(folder, { recursive: true });
  return spool;
}

function openSpool(file: string): Spool {
  return readSpool(readFileSync(file), file);
}

function journalOf({ files, blocks }: Spool, untilSeconds: number): Uint8Array {
  const codec = new RoomFrameCodec();
  const records = blocks
    .filter(({ startTick }) => startTick < untilSeconds * TICKS_PER_SECOND)
    .flatMap((block) => block.read().map((frame) => journalRecord(codec.write(frame))));
  return concatBytes([journalHead(files), ...records]);
}

async function leaveNearlyFlown(venue: ConsoleProcess, spool: Spool): Promise<MissionView> {
  const mission = await venue.call<MissionView>('POST', 'missions', { egg: spool.files.egg });
  const { id } = mission;
  await venue.stop();
  const journal = journalOf(spool, LENGTH_SECONDS - LIVE_SECONDS);
  writeFileSync(join(venue.dataDir, 'journals', `${id}.journal`), journal);
  const database = await new PrismaBetterSqlite3({
    url: join(venue.dataDir, 'podbay.db'),
  }).connect();
  await database.executeScript("UPDATE Mission SET state = 'running', launchedAt = createdAt");
  await database.dispose();
  return mission;
}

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

/** The moment at which the mission's clock will show 0:00, by `performance.now()`. */
async function awaitLastSecond(venue: ConsoleProcess, id: number): Promise<number> {
  for (; ; await pause(POLL_MS)) {
    const askedMs = performance.now();
    const { clock } = await venue.call<MissionView>('GET', `missions/${id}`);
    if (clock && clock.remainingSeconds < 1) return askedMs + clock.remainingSeconds * 1000;
  }
}

async function measure(browser: Browser, spool: Spool): Promise<Record<string, number>> {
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
    return {
      pilots: hosts.length,
      readyMs: await ready,
      stallMs,
      pagesMs,
      reprintMs: await reread,
      reprintStallMs,
    };
  } finally {
    await page.close();
    await venue.close();
  }
}

const given = process.argv.slice(2);
const spools = given.length > 0 ? given.map(openSpool) : CROWDS.map(simulate);
const browser = await launchBrowser();
const runs = [];
for (const spool of spools) runs.push(await measure(browser, spool));
await browser.close();

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);
console.table(runs);
if (runs.some(({ readyMs = Infinity }) => readyMs >= TARGET_MS)) {
  console.error(`Missed the target of ${TARGET_MS} ms.`);
  process.exitCode = 1;
}
