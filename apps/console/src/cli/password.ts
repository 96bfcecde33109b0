// `podbay password`. An argument would show in the shell's history, so the password is asked for.
import { callsignKey, InputError, passwordResetSchema } from '@podbay/formats';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { storePassword } from '../server/access/passwords';
import { hashPassword } from '../server/access/secrets';
import { COMMAND_LINE, logRow } from '../server/audit/log-row';
import { openDatabase, type Database } from '../server/database/database';
import type { User } from '../server/database/generated/client';
import { print } from './output';

export async function password(name: string, options: { data: string }): Promise<void> {
  const dataDir = resolve(options.data);
  const database = await openDatabase(dataDir);
  try {
    const user = await findUser(database, name, dataDir);
    const { data, error } = passwordResetSchema.safeParse({ password: await ask(user.name) });
    if (!data) throw new InputError(error.issues.map(({ message }) => message).join('; '));
    await storePassword(database, user.id, await hashPassword(data.password));
    const what = `Reset the password of ${user.name}`;
    await database.logEntry.create({ data: logRow(COMMAND_LINE, what) });
    print(`${user.name} has a new password, and is signed out everywhere.`);
  } finally {
    await database.$disconnect();
  }
}

async function findUser(database: Database, name: string, dataDir: string): Promise<User> {
  const users = await database.user.findMany({ orderBy: { nameKey: 'asc' } });
  const user = users.find(({ nameKey }) => nameKey === callsignKey(name));
  if (user) return user;
  throw new InputError(
    users.length > 0
      ? `there is no account called ${name}; there are: ${users.map((each) => each.name).join(', ')}`
      : `there are no accounts in ${dataDir}; check --data, or open the set-up link that the console prints`,
  );
}

/** Twice and unseen at a terminal. From a pipe, it is the first line. */
async function ask(name: string): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  // With no output, nothing that is typed is echoed.
  const reader = createInterface({ input: process.stdin, terminal });
  const lines: AsyncIterator<string, undefined> = reader[Symbol.asyncIterator]();
  const read = async (prompt: string): Promise<string> => {
    if (terminal) process.stderr.write(prompt);
    const { value } = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (value === undefined) throw new InputError('no password was given, so nothing has changed');
    return value;
  };
  try {
    const typed = await read(`New password for ${name}: `);
    if (!terminal || typed === (await read('The same again: '))) return typed;
    throw new InputError('the two passwords differ, so nothing has changed');
  } finally {
    reader.close();
  }
}
