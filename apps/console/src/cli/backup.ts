// `podbay backup`.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { writeBackup } from '../server/backups/write-backup';
import { catchInterrupts } from './interrupts';
import { print, showProgress } from './output';

export async function backup(file: string, options: { data: string }): Promise<void> {
  const watch = { signal: catchInterrupts(), onProgress: showProgress };
  await writeBackup(resolve(options.data), file, watch).finally(() => showProgress(''));
  print(`Wrote ${file} (${(statSync(file).size / 1e6).toFixed(1)} MB).`);
}
