// Fails when the migrations do not add up to the schema. With `--write NAME`, writes the
// migration that is missing. It drives Prisma's WASM engine, so nothing is downloaded; that
// engine's API is internal, which is why its version is pinned.
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type * as Wasm from '@prisma/schema-engine-wasm';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const PRISMA = fileURLToPath(new URL('../prisma', import.meta.url));
const MIGRATIONS = join(PRISMA, 'migrations');

/** The engine replays a whole migration as one statement, which the adapter would refuse. */
class ShadowAdapter extends PrismaBetterSqlite3 {
  override async connectToShadowDb(): ReturnType<PrismaBetterSqlite3['connectToShadowDb']> {
    const shadow = await super.connectToShadowDb();
    const executeStatement = shadow.executeRaw.bind(shadow);
    shadow.executeRaw = async (query) => {
      if (query.args.length > 0) return executeStatement(query);
      await shadow.executeScript(query.sql);
      return 0;
    };
    return shadow;
  }
}

async function loadEngine(): Promise<typeof Wasm.SchemaEngine> {
  const glueUrl = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const glue = (await import(glueUrl)) as typeof Wasm & { __wbg_set_wasm(exports: unknown): void };
  const binary = readFileSync(new URL('schema_engine_bg.wasm', glueUrl));
  const { instance } = await WebAssembly.instantiate(binary, { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return glue.SchemaEngine;
}

/** The SQL that takes the migrations to the schema, or null when they agree. */
async function missingSql(): Promise<string | null> {
  const files = readdirSync(PRISMA, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.prisma'))
    .sort()
    .map((path) => ({ path, content: readFileSync(join(PRISMA, path), 'utf8') }));
  const datamodels = files.map(({ path, content }): [string, string] => [path, content]);
  const read = (...path: string[]): string => readFileSync(join(MIGRATIONS, ...path), 'utf8');
  const names = readdirSync(MIGRATIONS, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

  const adapter = bindMigrationAwareSqlAdapterFactory(new ShadowAdapter({ url: ':memory:' }));
  const SchemaEngine = await loadEngine();
  const engine = await SchemaEngine.new({ datamodels }, () => {}, adapter);
  const { exitCode, stdout } = await engine.diff({
    from: {
      tag: 'migrations',
      baseDir: MIGRATIONS,
      lockfile: { path: 'migration_lock.toml', content: read('migration_lock.toml') },
      shadowDbInitScript: '',
      migrationDirectories: names.sort().map((path) => ({
        path,
        migrationFile: {
          path: 'migration.sql',
          content: { tag: 'ok', value: read(path, 'migration.sql') },
        },
      })),
    },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}

const { write } = parseArgs({ options: { write: { type: 'string' } } }).values;
const sql = await missingSql();
if (sql === null) {
  console.log('The migrations match the schema.');
} else if (write) {
  const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  const folder = join(MIGRATIONS, `${stamp}_${write}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql);
  console.log(`Wrote ${join(folder, 'migration.sql')}`);
} else {
  console.error(`${sql}\nThe schema has changed. Run this again with --write NAME.`);
  process.exitCode = 1;
}
