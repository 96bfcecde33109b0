// The folder where whatever is found damaged is kept. Nothing reads it again, or deletes it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** A path there that is free, since it starts with the time. */
export function setAsidePath(dataDir: string, name: string): string {
  const folder = join(dataDir, 'set-aside');
  mkdirSync(folder, { recursive: true });
  return join(folder, `${new Date().toISOString().replaceAll(':', '-')}-${name}`);
}
