import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { finishRestore, swapIn } from './swap';
import { filesIn, scratchFolder } from './testing';

const OLD = {
  'podbay.db': 'old',
  'podbay.db-wal': 'old log',
  'last.spl': 'old spool',
  'tapes/1.mp4': 'old tape',
  'journals/7.journal': 'results',
};
const NEW = { 'podbay.db': 'new', 'last.egg': 'new egg', 'tapes/2.mp4': 'new tape' };

const under = (folder: string, files: object): Record<string, string> =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

function folderOf(files: Record<string, string>): string {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** A swap catches nothing, so a throw stops it just where a kill would. Says whether it was stopped. */
function stopsAtRename(count: number, swap: () => unknown): boolean {
  const { renameSync } = fs;
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (count-- === 0) throw new Error('killed');
    renameSync(from, to);
  });
  syncBuiltinESMExports();
  try {
    swap();
  } catch (error) {
    expect(error).toEqual(new Error('killed'));
  } finally {
    spy.mockRestore();
    syncBuiltinESMExports();
  }
  return count < 0;
}

test('a swap that is killed at any step, and killed again, ends as the old data or the new', () => {
  const before = { ...OLD, ...under('work/incoming', NEW) };
  let step = 0;
  for (let wasStopped = true; wasStopped; step++) {
    const folder = folderOf(before);
    wasStopped = stopsAtRename(step, () => swapIn(folder, join(folder, 'work')));
    stopsAtRename(1, () => finishRestore(folder));
    finishRestore(folder);

    const kept = fs.readdirSync(folder).find((name) => name.startsWith('replaced-')) ?? '';
    const after = { ...NEW, 'journals/7.journal': 'results', ...under(kept, OLD) };
    expect(filesIn(folder), `step ${step}`).toEqual(step === 0 ? before : after);
  }
  expect(step).toBe(10);
});

test('an empty folder has nothing to keep', () => {
  const folder = folderOf(under('work/incoming', NEW));
  expect(swapIn(folder, join(folder, 'work'))).toBeUndefined();
  expect(fs.readdirSync(folder).sort()).toEqual(['last.egg', 'podbay.db', 'tapes']);
});
