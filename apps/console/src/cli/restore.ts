// `podbay restore`.
import { InputError } from '@podbay/formats';
import { createReadStream, existsSync, mkdirSync, readdirSync, rmdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { COMMAND_LINE } from '../server/audit/log-row';
import { stageRestore } from '../server/backups/stage-restore';
import { swapIn } from '../server/backups/swap';
import { discard } from '../server/backups/workspace';
import { lockDataFolder } from '../server/database/lock';
import { catchInterrupts } from './interrupts';
import { print, showProgress } from './output';

export async function restore(file: string, options: { data: string }): Promise<void> {
  const dataDir = resolve(options.data);
  // Taking the lock leaves a file, so where no console has ever run it waits for a sound backup.
  let unlock = existsSync(join(dataDir, 'console.lock')) ? await lockOut(dataDir) : undefined;
  const madeDir = mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  let workspace: string | undefined;
  try {
    const staged = await stageRestore(dataDir, {
      file,
      open: () => createReadStream(file, { highWaterMark: 1024 * 1024 }),
      who: COMMAND_LINE,
      signal: catchInterrupts(),
      onProgress: showProgress,
    }).finally(() => showProgress(''));
    workspace = staged.workspace;
    unlock ??= await lockOut(dataDir);
    const kept = swapIn(dataDir, workspace);

    const { takenAt, pilots, missions, spools } = staged.restored;
    print(
      `Restored ${basename(file)}, taken at ${takenAt}, to ${dataDir}.`,
      `Pilots: ${pilots}. Finished missions: ${missions}. Spools: ${spools}.`,
      ...(kept ? [`What it replaced is kept in ${kept}.`] : []),
    );
  } finally {
    if (workspace) await discard(workspace);
    else if (madeDir && readdirSync(dataDir).length === 0) rmdirSync(dataDir);
    await unlock?.();
  }
}

async function lockOut(dataDir: string): Promise<() => Promise<void>> {
  try {
    return await lockDataFolder(dataDir);
  } catch (error) {
    if (!(error instanceof InputError && error.message.includes('another console'))) throw error;
    throw new InputError(
      `a console is running on ${dataDir}; stop it first, or restore from its Backups page`,
    );
  }
}
