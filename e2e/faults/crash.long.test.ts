// A real console is killed, interrupted and started twice, and its one mission survives all of it.
import { readSpool, type MissionView } from '@podbay/formats';
import { Playback, spoolInfo } from '@podbay/sim';
import Sqlite from 'better-sqlite3';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { ConsoleProcess, podbay, SHORT_COUNTDOWN, startPodbay } from '../support/console-process';
import { HeadlessPods } from '../support/headless-pods';

const scratch = mkdtempSync(join(tmpdir(), 'podbay-e2e-'));
let venue: ConsoleProcess;
let pods: HeadlessPods;
let id: number;

const eventually = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 90_000, interval: 100 });
const mission = () => venue.call<MissionView>('GET', `missions/${id}`);
const flown = async () => (await mission()).clock?.elapsedSeconds ?? 0;

function killedAt(...statements: string[]): string {
  const query = new URLSearchParams(statements.map((sql) => ['sql', sql]));
  return new URL(`../support/kill-preload.mjs?${query}`, import.meta.url).href;
}

function stored(sql: string): unknown[] {
  const database = new Sqlite(join(venue.dataDir, 'podbay.db'));
  const values = database.prepare(sql).pluck().all();
  database.close();
  return values;
}

beforeAll(async () => {
  venue = await ConsoleProcess.open(SHORT_COUNTDOWN);
  pods = new HeadlessPods(venue);
  const hosts = [await pods.pair(), await pods.pair()].map(({ address }, index) => ({
    address,
    role: 'pod',
    name: `Pilot ${index + 1}`,
    vehicle: 'warden',
  }));
  await venue.call('PATCH', 'venue/tapes', { autoTapes: true });
  ({ id } = await venue.call<MissionView>('POST', 'missions', { hosts }));
  await venue.call('POST', `missions/${id}/load`);
  await eventually(async () => expect((await mission()).state).toBe('ready'));
});

afterAll(async () => {
  pods.hangUp();
  await venue.close();
  rmSync(scratch, { recursive: true });
});

test('a second console is refused the data and the port, and the first is none the worse', async () => {
  const { port } = new URL(venue.url);
  const sameData = await podbay('serve', '--port', '0', '--data', venue.dataDir);
  const samePort = await podbay('serve', '--port', port, '--data', join(scratch, 'data'));
  expect(sameData.stderr).toContain(`another console is running on ${venue.dataDir}`);
  expect(samePort.stderr).toContain(`port ${port} is in use`);
  for (const { code } of [sameData, samePort]) expect(code).toBeGreaterThan(0);
  expect((await mission()).state).toBe('ready');
});

test('killed in flight, its pods hold, and it resumes with them with under a second lost', async () => {
  await venue.launchWhenReady(id);
  await eventually(async () => expect(await flown()).toBeGreaterThan(2));
  const beforeSeconds = await flown();
  await venue.kill();
  const { station } = pods.at(1);
  await eventually(() => expect(station.status.online).toBe(false));
  expect(station.loaded?.host.phase).toBeNull();

  await venue.start();
  const restored = await eventually(async () => {
    const { state, clock } = await mission();
    expect(state).toBe('running');
    return clock;
  });
  expect(restored?.elapsedSeconds).toBeGreaterThan(beforeSeconds - 1);
  await eventually(async () => expect(await flown()).toBeGreaterThan(beforeSeconds + 1));
  for (const number of [1, 2]) {
    await eventually(() => expect(pods.at(number).station.loaded?.host.phase).toBe('running'));
  }
});

test('Ctrl-C loses nothing; and a finish without the pods is stored once, through two kills', async () => {
  const beforeSeconds = await flown();
  const outcome = await venue.interrupt();
  expect(outcome).toMatchObject({ code: 0, stdout: expect.stringContaining(`${id} is kept`) });
  pods.hangUp();

  // In the middle of the transaction that stores the results.
  venue.install = { preload: killedAt('INSERT.*Spool', 'COMMIT') };
  await venue.start();
  const { state, scores, clock } = await mission();
  expect(state).toBe('paused');
  expect(clock?.elapsedSeconds).toBeGreaterThanOrEqual(beforeSeconds);
  await venue.call('POST', `missions/${id}/stop`).catch(() => undefined);
  expect(await venue.ended()).toMatchObject({ code: null });
  expect(stored('SELECT name FROM Score')).toEqual([]);

  // Just after it, when the journal is still there and no tape has been queued.
  venue.install = { preload: killedAt('INSERT.*Spool', 'COMMIT', '.') };
  await venue.start().catch(() => undefined);
  await venue.ended();
  expect(stored('SELECT state FROM Mission')).toEqual(['finished']);
  expect(readdirSync(join(venue.dataDir, 'journals'))).toEqual([`${id}.journal`]);

  venue.install = {};
  await venue.start();
  await eventually(() => expect(readdirSync(join(venue.dataDir, 'journals'))).toEqual([]));
  expect((await mission()).scores).toEqual(scores);
  expect(stored('SELECT callsign FROM Tape ORDER BY 1')).toEqual(['Pilot 1', 'Pilot 2']);
  const spool = readSpool(readFileSync(join(venue.dataDir, 'last.spl')), 'last.spl');
  expect(spoolInfo(new Playback(spool))).toMatchObject({ complete: true, scores });
});

test('killed while migrating, it has a backup, and the next start migrates once', async () => {
  await venue.stop();
  const update = join(scratch, 'update');
  for (const path of ['bin', 'dist/node', 'prisma', 'package.json']) {
    cpSync(path, join(update, path), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(update, 'node_modules'), 'junction');
  const migration = join(update, 'prisma', 'migrations', '99990101000000_bonus');
  mkdirSync(migration);
  writeFileSync(join(migration, 'migration.sql'), 'UPDATE Score SET kills = kills + 100');
  const kills = stored('SELECT kills FROM Score') as number[];
  // It opens the database as `serve` does, for a fraction of the cost.
  const run = (env = {}) =>
    startPodbay(['token', 'a', '--data', venue.dataDir], env, join(update, 'bin/podbay.mjs')).ended;

  const killed = await run({ NODE_OPTIONS: `--import=${killedAt('UPDATE Score', 'COMMIT')}` });
  expect(killed.code).toBeNull();
  expect(readdirSync(join(venue.dataDir, 'backups'))).toContain(
    'before-99990101000000_bonus.tar.gz',
  );
  expect(stored('SELECT kills FROM Score')).toEqual(kills);

  expect((await run()).code).toBe(0);
  expect(stored('SELECT kills FROM Score')).toEqual(kills.map((count) => count + 100));
});
