import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase, type Database } from '../database/database';
import { guestRow } from '../pilots/pilot-keys';
import { storageFaultOf } from './faults';

let folder: string;
let database: Database;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'podbay-test-'));
  database = await openDatabase(folder);
  await addBay('Bay 1');
  await database.guard.refreshStandby();
});

afterEach(async () => {
  vi.restoreAllMocks();
  await database.$disconnect();
  rmSync(folder, { recursive: true });
});

const addBay = (name: string) => database.bay.create({ data: { name, kind: 'venue' } });
const faultOf = (work: Promise<unknown>) => work.then(() => 'none', storageFaultOf);

function passTime(ms: number): void {
  const nowMs = performance.now();
  vi.spyOn(performance, 'now').mockReturnValue(nowMs + ms);
}

async function lock(): Promise<() => Promise<void>> {
  const other = await new PrismaBetterSqlite3({ url: database.guard.file }).connect();
  await other.executeScript('BEGIN IMMEDIATE');
  onTestFinished(() => other.dispose());
  return () => other.executeScript('ROLLBACK');
}

async function corrupt(table: string): Promise<void> {
  await database.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
  const [{ at }] = await database.$queryRaw<[{ at: bigint }]>`
    SELECT (rootpage - 1) * page_size AS at FROM sqlite_schema, pragma_page_size WHERE name = ${table}`;
  const file = openSync(database.guard.file, 'r+');
  writeSync(file, 'junk'.repeat(20), Number(at));
  closeSync(file);
  await database.$queryRaw`PRAGMA shrink_memory`;
}

test('a write waits out a brief lock, and lets the thread get on meanwhile', async () => {
  const unlock = await lock();
  passTime(0);
  const writes = Promise.all([addBay('Bay 2'), database.$transaction([addBay('Bay 3')])]);
  await nextTurn();
  expect(await database.bay.count()).toBe(1);
  await unlock();
  await writes;
  expect([await database.bay.count(), database.guard.fault.value]).toEqual([3, null]);
});

test('a lock that lasts is found with nothing to write, refuses at once, and is seen to end', async () => {
  const unlock = await lock();
  const probe = database.guard.probe();
  await nextTurn();
  passTime(1000);
  await probe;
  expect(database.guard.fault.value).toBe('locked');
  expect(await faultOf(database.$transaction([addBay('Bay 2')]))).toBe('locked');
  await unlock();
  await database.guard.probe();
  expect(database.guard.fault.value).toBeNull();
});

test('a transaction that fills the disk leaves nothing, and a small write does not end the fault', async () => {
  await database.$queryRaw`PRAGMA max_page_count = 1`;
  const tooMuch = database.$transaction([addBay('Bay 2'), addBay('x'.repeat(100_000))]);
  expect(await faultOf(tooMuch)).toBe('unwritable');
  await database.$transaction([addBay('Bay 3')]);
  expect(await database.bay.findMany()).toMatchObject([{ name: 'Bay 1' }, { name: 'Bay 3' }]);
  expect(database.guard.fault.value).toBe('unwritable');
  passTime(10_000);
  await database.guard.probe();
  expect(database.guard.fault.value).toBeNull();
});

test('corrupt rows that flying needs are read from the standby, and nothing more is written', async () => {
  await corrupt('Bay');
  const answers = await Promise.all([database.bay.findMany(), database.bay.count()]);
  expect(answers).toMatchObject([[{ name: 'Bay 1' }], 1]);
  expect(database.guard.fault.value).toBe('corrupt');
  expect(await faultOf(database.blockedWord.create({ data: { word: 'x' } }))).toBe('corrupt');
  await expect(openDatabase(folder)).rejects.toThrow('podbay restore');
});

test('damage elsewhere is reported, and stops only what needs that table', async () => {
  let reportCount = 0;
  database.guard.damageMet.subscribe(() => reportCount++);
  await corrupt('Preset');
  expect(await faultOf(database.preset.findMany())).toBe('corrupt');
  await database.guard.probe();
  expect([reportCount, await faultOf(addBay('Bay 2'))]).toEqual([1, 'none']);
});

test('while flying goes on, the standby answers only for tables that it has whole', async () => {
  await database.pilot.create({ data: guestRow('Wraith') });
  for (const name of ['Pilot', 'Card', 'Token_secretHash_key']) await corrupt(name);
  expect(await faultOf(database.pilot.findMany())).toBe('corrupt');
  expect(await faultOf(database.$queryRaw`SELECT * FROM pragma_foreign_key_check`)).toBe('corrupt');
  expect(await database.token.findUnique({ where: { secretHash: 'unknown' } })).toBeNull();
  expect(database.guard.fault.value).toBeNull();
});
