// Runs SQL in a process of its own. SQLite's calls are synchronous, so copying or checking years
// of spools here would stall every room, and could not be called off.
import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';

const SCRIPT = `
  const [driver, file, statements] = process.argv.slice(1);
  try {
    const database = new (require(driver))(file, { fileMustExist: true });
    const answers = JSON.parse(statements).map(([sql, ...args]) => {
      const statement = database.prepare(sql);
      return statement.reader ? statement.pluck().all(args) : (statement.run(args), []);
    });
    database.close();
    console.log(JSON.stringify({ answers }));
  } catch ({ message }) {
    console.log(JSON.stringify({ failure: message }));
  }`;

/** SQL, and the values of its parameters. */
type Statement = [sql: string, ...args: string[]];

/** What SQLite said was wrong with the file or the disk. */
export class SqliteError extends Error {}

/** Gives the first column of each statement's rows. @throws SqliteError */
export async function runSqlite(
  file: string,
  statements: Statement[],
  signal?: AbortSignal,
): Promise<unknown[][]> {
  const adapter = createRequire(import.meta.url).resolve('@prisma/adapter-better-sqlite3');
  const driver = createRequire(adapter).resolve('better-sqlite3');
  const args = ['--input-type=commonjs', '-e', SCRIPT, driver, file, JSON.stringify(statements)];
  const { stdout } = await promisify(execFile)(process.execPath, args, { signal });
  const { answers, failure } = JSON.parse(stdout) as { answers?: unknown[][]; failure?: string };
  if (!answers) throw new SqliteError(failure);
  return answers;
}

/** Reads every page. @throws SqliteError */
export async function assertSound(file: string, signal?: AbortSignal): Promise<void> {
  const [verdict] = (await runSqlite(file, [['PRAGMA integrity_check(1)']], signal)).flat();
  if (verdict !== 'ok') throw new SqliteError(String(verdict).split('\n').at(-1));
}
