// Finds the values that Prisma, or the code behind it, would throw on. It reads in plain SQL, which
// takes any value, and a page at a time, since missions may be flying.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from '../database/database';
import { COLUMN_RULES, type ColumnRule } from './column-rules';

const PAGE_ROWS = 500;

export interface Column extends ColumnRule {
  name: string;
  type: string;
  fallback: string;
}

export interface DamagedRow {
  table: string;
  rowId: string;
  columns: Column[];
}

interface ColumnInfo {
  name: string;
  type: string;
  notnull: number | bigint;
  dflt_value: string | null;
}

const NOW = "strftime('%Y-%m-%dT%H:%M:%f+00:00')";
const isNumber = (value: string): string => `${value} BETWEEN -9e15 AND 9e15`;
const isTime = (value: string): string =>
  `${value} BETWEEN 0 AND 1e14 OR ${value} GLOB '????-??-??*' AND julianday(${value}) NOT NULL`;

/** By declared type: the SQL that tests a value, and the plainest value. */
const TYPES: Record<string, [test: (value: string) => string, plainest: string]> = {
  INTEGER: [isNumber, '0'],
  REAL: [isNumber, '0'],
  BOOLEAN: [(value) => `${value} IN (0, 1)`, '0'],
  DATETIME: [isTime, NOW],
  TEXT: [(value) => `typeof(${value}) = 'text'`, "'damaged-' || rowid"],
  JSONB: [(value) => `typeof(${value}) = 'text' AND json_valid(${value})`, "'{}'"],
  BLOB: [(value) => `typeof(${value}) = 'blob'`, "x''"],
};

export function listTables(database: Database): Promise<{ name: string }[]> {
  return database.$queryRaw`SELECT name FROM sqlite_schema
    WHERE type = 'table' AND name GLOB '[A-Z]*'`;
}

export async function columnsOf(database: Database, table: string): Promise<Column[]> {
  const infos = await database.$queryRaw<ColumnInfo[]>`SELECT * FROM pragma_table_info(${table})`;
  return infos.map(({ name, type, notnull, dflt_value: byDefault }) => {
    const plainest = Number(notnull) ? (TYPES[type]?.[1] ?? 'NULL') : 'NULL';
    // SQLite's own default for a time is in another form than Prisma's, and would sort wrongly.
    const fallback = type === 'DATETIME' ? plainest : (byDefault ?? plainest);
    return { name, type, fallback, ...COLUMN_RULES[`${table}.${name}`] };
  });
}

export async function* findDamage(database: Database, table: string): AsyncGenerator<DamagedRow> {
  const columns = await columnsOf(database, table);
  const sound = columns.map(soundnessOf).join(' AND ');
  const readings = columns.map(readingOf).join(', ');
  for await (const page of pagesOf(database, table)) {
    const refused = await refusedIn(database, table, page, columns);
    const rows = await database.$queryRawUnsafe<{ rowId: string; found: string }[]>(
      `SELECT CAST(rowid AS TEXT) rowId, json_array(${readings}) || '' found
       FROM "${table}" WHERE ${page} AND (NOT (${sound}) OR +rowid IN (${refused.join()}))`,
    );
    for (const { rowId, found } of rows) {
      const values = JSON.parse(found) as unknown[];
      const damaged = columns.filter((column, index) => isDamaged(column, values[index]));
      if (damaged.length > 0) yield { table, rowId, columns: damaged };
    }
  }
}

/** The rows with a value that a schema refuses. They come as one text, which is far quicker. */
async function refusedIn(
  database: Database,
  table: string,
  page: string,
  columns: Column[],
): Promise<string[]> {
  const refused: string[] = [];
  for (const column of columns.filter(({ schema }) => schema)) {
    const [packed] = await database.$queryRawUnsafe<{ found: string }[]>(
      `SELECT json_group_array(json_array(CAST(rowid AS TEXT), ${readingOf(column)})) || '' found
       FROM "${table}" WHERE ${page} AND "${column.name}" NOT NULL`,
    );
    for (const [rowId, reading] of JSON.parse(packed?.found ?? '[]') as [string, unknown][]) {
      if (isDamaged(column, reading)) refused.push(rowId);
    }
  }
  return refused;
}

/** Each is a condition in SQL. */
async function* pagesOf(database: Database, table: string): AsyncGenerator<string> {
  for (let after = 'TRUE'; ; await nextTurn()) {
    const [page] = await database.$queryRawUnsafe<{ last: string | null }[]>(
      `SELECT CAST(max(rowid) AS TEXT) last
       FROM (SELECT rowid rowid FROM "${table}" WHERE ${after} ORDER BY rowid LIMIT ${PAGE_ROWS})`,
    );
    if (!page?.last) return;
    yield `${after} AND rowid <= ${page.last}`;
    after = `rowid > ${page.last}`;
  }
}

function soundnessOf({ name, type, oneOf }: Column): string {
  const value = `"${name}"`;
  const test = oneOf
    ? `${value} IN ('${Object.values(oneOf).join("', '")}')`
    : (TYPES[type]?.[0](value) ?? 'TRUE');
  return `(${value} IS NULL OR ${test})`;
}

/** As JSON: false where SQL finds it damaged, or else `[value]` for a schema to check, or null. */
function readingOf(column: Column): string {
  const { name, type, schema } = column;
  const value = type === 'JSONB' ? `json("${name}")` : `"${name}"`;
  const reading = schema ? `iif("${name}" IS NULL, NULL, json_array(${value}))` : 'NULL';
  return `json(iif(${soundnessOf(column)}, ${reading}, 'false'))`;
}

function isDamaged({ schema }: Column, reading: unknown): boolean {
  return Array.isArray(reading) ? !schema?.safeParse(reading[0]).success : reading === false;
}
