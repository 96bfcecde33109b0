import { readdirSync } from 'node:fs';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { stageRestore } from './stage-restore';
import { fixture, scratchFolder } from './testing';

test('a backup that is cut short among its small files is refused, and leaves nothing', async () => {
  const dataDir = scratchFolder();
  const cut = fixture('v2', 'backup.tar.gz').subarray(0, -100);
  const request = { file: 'cut', who: 'Morgan', open: () => Readable.from([cut]) };
  // Its last writes race the tidying up, so once is not enough.
  for (let tries = 0; tries < 15; tries++) {
    await expect(stageRestore(dataDir, request)).rejects.toThrow('it is cut short');
  }
  expect(readdirSync(dataDir)).toEqual([]);
});
