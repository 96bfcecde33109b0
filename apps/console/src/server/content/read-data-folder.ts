// A data folder's content, for commands. It changes nothing there, so the console may be running.
import { InputError, type AssetSource, type ContentFiles } from '@podbay/formats';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readShippedContent } from '../../shipped';
import { runSqlite, SqliteError } from '../backups/sqlite-process';
import { DATABASE_FILE } from '../core/data-folder';
import { ContentFolder } from './content-folder';

const TEXTS = 'SELECT textSha256 FROM Pack WHERE isOn ORDER BY id';

/**
 * What ships, with the packs that are on laid over it. A damaged one is left out, as on the console.
 * @throws InputError when the database cannot be read.
 */
export async function contentIn(dataDir: string): Promise<ContentFiles> {
  const folder = new ContentFolder(dataDir);
  const file = join(dataDir, DATABASE_FILE);
  if (!existsSync(folder.path) || !existsSync(file)) return readShippedContent();
  try {
    const texts = (await runSqlite(file, [[TEXTS]])).flat().map(String);
    return await folder.layOver(readShippedContent(), texts);
  } catch (error) {
    if (!(error instanceof SqliteError)) throw error;
    throw new InputError(`cannot list the venue's packs: ${error.message}`, { file });
  }
}

/** Those of its packs, and those that its spools name. */
export function assetsIn(dataDir: string): AssetSource {
  const folder = new ContentFolder(dataDir);
  return (sha256) => folder.read(sha256);
}
