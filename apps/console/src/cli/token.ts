// `podbay token`.
import type { StaffRole } from '@podbay/formats';
import { resolve } from 'node:path';
import { createToken } from '../server/access/tokens';
import { openDatabase } from '../server/database/database';
import { print } from './output';

export async function token(
  name: string,
  options: { role: StaffRole; data: string },
): Promise<void> {
  const database = await openDatabase(resolve(options.data));
  try {
    print(await createToken(database, name, options.role));
  } finally {
    await database.$disconnect();
  }
}
