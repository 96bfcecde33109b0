// Makes API tokens. It needs the database alone, so it works whether or not a console is running.
import type { StaffRole } from '@podbay/formats';
import type { Database } from '../database/database';
import { hashSecret, newSecret } from './secrets';

/** The token is never stored, so this is the one time that it can be read. */
export async function createToken(
  database: Database,
  name: string,
  role: StaffRole,
): Promise<string> {
  const token = `podbay_${newSecret()}`;
  await database.token.create({ data: { name, role, secretHash: hashSecret(token) } });
  return token;
}
