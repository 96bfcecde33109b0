// Applies pending migrations, and records them as Prisma's own `migrate` would.
import type { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256Of } from '../../sha256';

type Connection = Awaited<ReturnType<PrismaBetterSqlite3['connect']>>;

const LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id TEXT PRIMARY KEY NOT NULL,
  checksum TEXT NOT NULL,
  finished_at DATETIME,
  migration_name TEXT NOT NULL,
  logs TEXT,
  rolled_back_at DATETIME,
  started_at DATETIME NOT NULL DEFAULT current_timestamp,
  applied_steps_count INTEGER UNSIGNED NOT NULL DEFAULT 0
)`;

/**
 * All or nothing: closing the connection rolls back whatever was not committed, and so does a kill.
 * `backUp` is called first unless the database is new, with the name of the first migration due.
 * With none due it writes nothing, so a console can start while its database takes no writes.
 */
export async function migrate(
  adapter: PrismaBetterSqlite3,
  folder: string,
  backUp: (name: string) => Promise<void>,
): Promise<void> {
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
  const connection = await adapter.connect();
  try {
    const due = await dueOf(connection, names);
    // A backup's copy has lost this mode, and for any other file setting it changes nothing.
    if (due[0] === undefined) return await connection.executeScript('PRAGMA journal_mode = WAL');
    if (due.length < names.length) await backUp(due[0]);
    // Rebuilding a table must not cascade, and that switch is ignored inside a transaction.
    // The ledger is read again under the write lock, so two processes cannot both migrate.
    // A file shrinks as spools are pruned only if it is told to before it has any tables.
    await connection.executeScript(
      `PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL; PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE; ${LEDGER}`,
    );
    for (const name of await dueOf(connection, names)) {
      await apply(connection, name, readFileSync(join(folder, name, 'migration.sql'), 'utf8'));
    }
    await connection.executeScript('COMMIT');
  } finally {
    await connection.dispose();
  }
}

async function dueOf(connection: Connection, names: string[]): Promise<string[]> {
  const tables = await firstColumn(connection, 'SELECT name FROM sqlite_schema');
  if (!tables.includes('_prisma_migrations')) return names;
  const applied = await firstColumn(connection, 'SELECT migration_name FROM _prisma_migrations');
  if (applied.some((name) => !names.includes(name))) {
    throw new Error('a newer Podbay has used it; update Podbay');
  }
  return names.filter((name) => !applied.includes(name));
}

async function apply(connection: Connection, name: string, sql: string): Promise<void> {
  await connection.executeScript(sql);
  const [table] = await firstColumn(connection, 'PRAGMA foreign_key_check');
  if (table) throw new Error(`the migration ${name} would break references from ${table}`);

  const args = [randomUUID(), sha256Of(sql), name];
  await connection.executeRaw({
    sql: `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
          VALUES (?, ?, ?, current_timestamp, 1)`,
    args,
    argTypes: args.map(() => ({ scalarType: 'string', arity: 'scalar' })),
  });
}

async function firstColumn(connection: Connection, sql: string): Promise<string[]> {
  const { rows } = await connection.queryRaw({ sql, args: [], argTypes: [] });
  return rows.map(([value]) => String(value));
}
