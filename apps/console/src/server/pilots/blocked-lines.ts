// The stored blocklist, which `podbay roster` reads without the server.
import type { Database } from '../database/database';

export async function readBlockedLines(database: Database): Promise<string[]> {
  const rows = await database.blockedWord.findMany({ orderBy: { word: 'asc' } });
  return rows.map(({ word }) => word);
}
