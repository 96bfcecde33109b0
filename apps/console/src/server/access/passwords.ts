// Resets a password. It needs the database alone, so it works whether or not a console is running.
import type { Database } from '../database/database';

/** It signs them out everywhere. */
export async function storePassword(
  database: Database,
  id: number,
  passwordHash: string,
): Promise<void> {
  await database.user.update({
    where: { id },
    data: { passwordHash, sessions: { deleteMany: {} } },
  });
}
