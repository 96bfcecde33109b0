// Runs SQL in a process of its own. SQLite's calls are synchronous, so copying or checking years
// of spools here would stall every room, and could not be called off.
import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';

/** Around some work on `database`, which is given `input`. */
const scriptOf = (work: string): string => `
  const [driver, file, input] = process.argv.slice(1);
  (async () => {
    const database = new (require(driver))(file, { fileMustExist: true });
    const answers = await ${work};
    database.close();
    return { answers };
  })()
    .catch(({ message, code }) => ({ failure: message, code }))
    .then((outcome) => console.log(JSON.stringify(outcome)));`;

const RUN_STATEMENTS = `JSON.parse(input).map(([sql, ...args]) => {
  const statement = database.prepare(sql);
  return statement.reader ? statement.pluck().all(args) : (statement.run(args), []);
})`;
const COPY_PAGES = 'database.backup(input).then(() => [])';

/** SQL, and the values of its parameters. */
type Statement = [sql: string, ...args: string[]];

interface Outcome {
  answers?: unknown[][];
  failure?: string;
  code?: string;
}

/** What SQLite said was wrong with the file or the disk. */
export class SqliteError extends Error {
  constructor(
    message: string | undefined,
    readonly code: string | undefined,
  ) {
    super(message);
  }
}

/** Gives the first column of each statement's rows. @throws SqliteError */
export function runSqlite(
  file: string,
  statements: Statement[],
  signal?: AbortSignal,
): Promise<unknown[][]> {
  return run(RUN_STATEMENTS, file, JSON.stringify(statements), signal);
}

/** It does not look into the pages, so it copies a damaged file too. @throws SqliteError */
export async function copyPages(file: string, copy: string): Promise<void> {
  await run(COPY_PAGES, file, copy);
}

/** Reads every page. @throws SqliteError */
export async function assertSound(file: string, signal?: AbortSignal): Promise<void> {
  const [verdict] = (await runSqlite(file, [['PRAGMA integrity_check(1)']], signal)).flat();
  if (verdict !== 'ok') throw new SqliteError(String(verdict).split('\n').at(-1), 'SQLITE_CORRUPT');
}

async function run(
  work: string,
  file: string,
  input: string,
  signal?: AbortSignal,
): Promise<unknown[][]> {
  const adapter = createRequire(import.meta.url).resolve('@prisma/adapter-better-sqlite3');
  const driver = createRequire(adapter).resolve('better-sqlite3');
  const args = ['--input-type=commonjs', '-e', scriptOf(work), driver, file, input];
  const { stdout } = await promisify(execFile)(process.execPath, args, { signal });
  const { answers, failure, code } = JSON.parse(stdout) as Outcome;
  if (!answers) throw new SqliteError(failure, code);
  return answers;
}
