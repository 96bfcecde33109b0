// A copy, in memory, of the few rows that flying needs. It answers the reads that the file cannot,
// so staff stay signed in, pods rejoin and the desk is drawn while the database is corrupt.
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { SqlDriverAdapter, SqlQuery, SqlResultSet } from '@prisma/driver-adapter-utils';
import { OPEN_STATES } from '../missions/states';

const OPEN = OPEN_STATES.map((state) => `'${state}'`).join();
const OF_THOSE_MISSIONS = 'missionId IN (SELECT id FROM main.Mission)';

/** Which rows of each table. One may depend on those before it. */
const KEPT: Record<string, string> = {
  Settings: 'TRUE',
  User: 'TRUE',
  Session: 'TRUE',
  Token: 'TRUE',
  Bay: 'TRUE',
  Station: 'TRUE',
  Setup: 'TRUE',
  PrintJob: "state = 'waiting'",
  Mission: `state IN (${OPEN}) OR id IN (SELECT missionId FROM main.Station)`,
  CrewMember: OF_THOSE_MISSIONS,
  Score: OF_THOSE_MISSIONS,
  Pilot: 'id IN (SELECT pilotId FROM main.CrewMember)',
};

const COPY = Object.entries(KEPT)
  .map(
    ([table, rows]) =>
      `DELETE FROM main.${table}; INSERT INTO main.${table} SELECT * FROM file.${table} WHERE ${rows};`,
  )
  .join('\n');

export function sql(text: string): SqlQuery {
  return { sql: text, args: [], argTypes: [] };
}

/** Whether it is one of Prisma's queries, and the standby has every row of the tables in it. */
export function isKeptWhole(query: SqlQuery): boolean {
  const tables = query.sql.match(/(?<=`main`\.`)\w+/g);
  return tables?.every((table) => KEPT[table] === 'TRUE') ?? false;
}

export class Standby {
  private constructor(private readonly memory: SqlDriverAdapter) {}

  static async of(file: string): Promise<Standby> {
    const memory = await new PrismaBetterSqlite3({ url: ':memory:', timeout: 0 }).connect();
    try {
      await memory.executeScript(
        `PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY; ATTACH '${file.replaceAll("'", "''")}' AS file`,
      );
      const { rows } = await memory.queryRaw(
        sql("SELECT name, sql FROM file.sqlite_schema WHERE type = 'table'"),
      );
      const tables = rows.filter(([name]) => String(name) in KEPT);
      await memory.executeScript(tables.map(([, definition]) => definition).join(';'));
      const standby = new Standby(memory);
      await standby.refresh();
      return standby;
    } catch (error) {
      await memory.dispose();
      throw error;
    }
  }

  /**
   * It reads past SQLite's cache, so it is also the test of whether those rows are sound on the
   * disk. When it throws, the copy is as it was.
   */
  refresh(): Promise<void> {
    return this.run(`PRAGMA shrink_memory; BEGIN; ${COPY} COMMIT`);
  }

  /** Takes the file's lock and lets go. Podbay has no use for the version, but setting it writes. */
  knock(withWrite: boolean): Promise<void> {
    return this.run(`BEGIN IMMEDIATE; ${withWrite ? 'PRAGMA file.user_version = 0;' : ''} COMMIT`);
  }

  /** Undefined when the query needs a table that it does not keep. */
  read(query: SqlQuery): Promise<SqlResultSet | undefined> {
    return this.memory.queryRaw(query).catch(() => undefined);
  }

  close(): Promise<void> {
    return this.memory.dispose();
  }

  private async run(script: string): Promise<void> {
    try {
      await this.memory.executeScript(script);
    } catch (error) {
      await rollBack(this.memory);
      throw error;
    }
  }
}

/** After some failures SQLite has rolled back by itself, and refuses to do it again. */
export async function rollBack(connection: Pick<SqlDriverAdapter, 'executeRaw'>): Promise<number> {
  return connection.executeRaw(sql('ROLLBACK')).catch(() => 0);
}
