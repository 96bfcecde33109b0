// Brings a console to the end of a ten-minute mission. Bots fly all but the last few seconds
// beforehand, and the console takes the mission up from that journal, as it would after a restart.
// It then flies the rest in real time, and ends it like any other.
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
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { ConsoleProcess } from '../e2e/support/console-process';

const CROWDS = [8, 16, 32];
const VEHICLES = ['warden', 'goad', 'bastille', 'flicker', 'longshore', 'pikeman'];
const LENGTH_SECONDS = 600;
const LIVE_SECONDS = 10;
export const POLL_MS = 20;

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

/** It leaves the console stopped. */
export async function leaveNearlyFlown(venue: ConsoleProcess, spool: Spool): Promise<MissionView> {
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

/** The moment at which the mission's clock will show 0:00, by `performance.now()`. */
export async function awaitLastSecond(venue: ConsoleProcess, id: number): Promise<number> {
  for (; ; await pause(POLL_MS)) {
    const askedMs = performance.now();
    const { clock } = await venue.call<MissionView>('GET', `missions/${id}`);
    if (clock && clock.remainingSeconds < 1) return askedMs + clock.remainingSeconds * 1000;
  }
}

/** The spools that the command line names, or else one of each size of crowd. */
export function benchSpools(): Spool[] {
  const given = process.argv.slice(2);
  return given.length > 0 ? given.map(openSpool) : CROWDS.map(simulate);
}
