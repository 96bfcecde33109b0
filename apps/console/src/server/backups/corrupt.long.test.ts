// The way back from a database that is corrupt, in whole or in part.
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { Backup, HealthReport, StaffMember } from '@podbay/formats';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CallersService } from '../access/callers.service';
import { MAX_GUESSES_PER_MINUTE } from '../access/guesses';
import { openDesk, type Headers } from '../access/testing';
import { DATABASE_FILE } from '../core/data-folder';
import { Database } from '../database/database';
import { bot } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { runSqlite } from './sqlite-process';
import { scratchFolder } from './testing';
import { backUpBefore, writeBackup } from './write-backup';

const DANA = { name: 'Dana', role: 'admin', password: 'correct horse' };

async function runScript(file: string, script: string): Promise<void> {
  const connection = await new PrismaBetterSqlite3({ url: file }).connect();
  await connection.executeScript(script).finally(() => connection.dispose());
}

async function corrupt(venue: TestConsole): Promise<void> {
  const file = join(venue.dataDir, DATABASE_FILE);
  await runScript(file, 'PRAGMA user_version = 0; PRAGMA wal_checkpoint(TRUNCATE)');
  writeFileSync(file, Buffer.alloc(statSync(file).size, 'junk'), { flag: 'r+' });
  const { guard } = venue.app.get(Database);
  await guard.refreshStandby();
  expect(guard.fault.value).toBe('corrupt');
}

async function signIn(venue: TestConsole): Promise<Headers> {
  const { status, headers } = await venue.call('POST session', DANA, {});
  expect(status).toBe(200);
  return { cookie: headers.get('set-cookie')?.split(';')[0] ?? '' };
}

test('an admin signs in on a corrupt database, and restores it under a loaded mission', async () => {
  const venue = await TestConsole.open();
  await venue.must('POST staff', DANA);
  const { name } = await venue.must<Backup>('POST backups');
  const { id } = await venue.must('POST missions', { length: 600, hosts: [bot('Anvil')] });
  await venue.must(`POST missions/${id}/load`);
  await venue.reaches(id, 'ready');
  expect(await venue.refuses(409, `POST backups/${name}/restore`)).toMatch('is loaded');
  await venue.app.get(Database).guard.refreshStandby();
  await corrupt(venue);
  await venue.refuses(503, `POST missions/${id}/abort`);

  const left = await signIn(venue);
  expect((await venue.call('DELETE session', undefined, left)).status).toBe(204);
  expect((await venue.call('GET backups', undefined, left)).status).toBe(401);

  const pass = await signIn(venue);
  await openDesk(venue, pass);
  // A right password that cannot be changed is no wrong guess.
  const change = { current: DANA.password, password: 'battery staple' };
  expect((await venue.call('PUT session/password', change, pass)).status).toBe(503);
  const guess = () => venue.call('POST setup', { ...DANA, key: 'wrong' }, {});
  for (let tries = 0; tries < MAX_GUESSES_PER_MINUTE; tries++) {
    expect((await guess()).status).toBe(409);
  }

  expect((await venue.call(`POST backups/${name}/restore`, undefined, pass)).status).toBeLessThan(
    300,
  );
  await eventually(async () => {
    const { alarms } = await venue.must<HealthReport>('GET health/report');
    expect(alarms.map(({ key }) => key)).toContain('restore');
  });
  await venue.must('POST pilots', { callsign: 'After' });
});

test('a session opened under a lock can be revoked, and callers are known with no database', async () => {
  const venue = await TestConsole.open();
  const { id } = await venue.must<StaffMember>('POST staff', DANA);
  const url = join(venue.dataDir, DATABASE_FILE);
  const statusOf = async (pass?: Headers): Promise<number> =>
    (await venue.call('DELETE alarms/none', undefined, pass)).status;
  const letIn = await statusOf();

  for (const revoke of [
    () => venue.must(`DELETE staff/${id}/sessions`),
    () => venue.must(`PUT staff/${id}/password`, { password: 'battery staple' }),
  ]) {
    const lock = await new PrismaBetterSqlite3({ url }).connect();
    await lock.executeScript('BEGIN IMMEDIATE');
    // Once the lock is known of, no write waits for it.
    venue.app.get(Database).guard.fault.next('locked');
    const pass = await signIn(venue).finally(() => lock.dispose());
    expect(await statusOf(pass)).toBe(letIn);
    await revoke();
    expect(await statusOf(pass)).toBe(401);
  }

  // The standby answers only for a fault of storage, so this leaves the last roll alone to go by.
  const callers = venue.app.get(CallersService);
  await callers.takeRoll();
  await runScript(url, 'ALTER TABLE Token RENAME TO Lost');
  const identify = (secret: string) =>
    callers.identify({ headers: { authorization: `Bearer ${secret}` }, secure: false });
  expect(await identify(venue.token)).toMatchObject({ name: 'Tester', role: 'admin' });
  await expect(identify('unknown')).rejects.toThrow('Token');
});

test('one corrupt page stops a backup, which says so, but not an update', async () => {
  const dataDir = scratchFolder();
  const file = join(dataDir, DATABASE_FILE);
  await runScript(
    file,
    `CREATE TABLE pilot (name); INSERT INTO pilot VALUES ('Wraith');
    CREATE TABLE spool (bytes); INSERT INTO spool VALUES (zeroblob(100))`,
  );
  writeFileSync(file, readFileSync(file).fill(7, statSync(file).size - 4096));
  await expect(writeBackup(dataDir, join(dataDir, 'a.tar.gz'))).rejects.toThrow(
    'no backup can be taken until one is restored',
  );

  await backUpBefore(dataDir, '2_next');
  const shelf = join(dataDir, 'backups');
  expect(readdirSync(shelf)).toEqual(['damaged-before-2_next.db']);
  const copy = join(shelf, 'damaged-before-2_next.db');
  expect(await runSqlite(copy, [['SELECT name FROM pilot']])).toEqual([['Wraith']]);
});
