import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { migrate } from './migrate';

let folder: string;
let adapter: PrismaBetterSqlite3;
const backUp = (): Promise<void> => Promise.resolve();

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'podbay-test-'));
  adapter = new PrismaBetterSqlite3({ url: join(folder, 'test.db') });
  add(
    '1_bays',
    `CREATE TABLE bay (id INTEGER PRIMARY KEY);
    CREATE TABLE pod (bay INTEGER REFERENCES bay ON DELETE CASCADE);
    INSERT INTO bay VALUES (1); INSERT INTO pod VALUES (1);`,
  );
});
afterEach(() => rmSync(folder, { recursive: true }));

function add(name: string, sql: string): void {
  mkdirSync(join(folder, name));
  writeFileSync(join(folder, name, 'migration.sql'), sql);
}

async function rowsIn(table: string): Promise<number> {
  const connection = await adapter.connect();
  const { rows } = await connection.queryRaw({
    sql: `SELECT * FROM ${table}`,
    args: [],
    argTypes: [],
  });
  await connection.dispose();
  return rows.length;
}

test('each migration runs once, and rebuilding a table keeps what refers to it', async () => {
  await migrate(adapter, folder, backUp);
  add(
    '2_rebuild',
    `CREATE TABLE new_bay (id INTEGER PRIMARY KEY, name TEXT);
    INSERT INTO new_bay (id) SELECT id FROM bay; DROP TABLE bay; ALTER TABLE new_bay RENAME TO bay;`,
  );
  await migrate(adapter, folder, backUp);
  await migrate(adapter, folder, backUp);
  expect([await rowsIn('pod'), await rowsIn('_prisma_migrations')]).toEqual([1, 2]);
});

test('a migration that breaks a reference changes nothing', async () => {
  await migrate(adapter, folder, backUp);
  add('2_careless', 'DELETE FROM bay');
  await expect(migrate(adapter, folder, backUp)).rejects.toThrow('2_careless');
  expect(await rowsIn('bay')).toBe(1);
});

test("a newer version's database is refused", async () => {
  await migrate(adapter, folder, backUp);
  rmSync(join(folder, '1_bays'), { recursive: true });
  await expect(migrate(adapter, folder, backUp)).rejects.toThrow('update Podbay');
});

test('a backup comes before any change, and without one nothing is changed', async () => {
  const backups: [string, number][] = [];
  const countRows = async (name: string) => void backups.push([name, await rowsIn('pod')]);
  await migrate(adapter, folder, countRows);
  add('2_clear', 'DELETE FROM pod');
  const refuse = () => Promise.reject(new Error('no room'));
  await expect(migrate(adapter, folder, refuse)).rejects.toThrow('no room');
  await migrate(adapter, folder, countRows);
  await migrate(adapter, folder, countRows);
  expect([backups, await rowsIn('pod')]).toEqual([[['2_clear', 1]], 0]);
});
