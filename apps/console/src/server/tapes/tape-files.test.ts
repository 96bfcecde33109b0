import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, it, onTestFinished } from 'vitest';
import type { ConsoleOptions } from '../core/options';
import { TapeFiles } from './tape-files';
import { videoOf } from './testing';

it('keeps nothing of an upload that is too large or is cut short', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'podbay-test-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const files = new TapeFiles({ dataDir } as ConsoleOptions);
  const take = { tapeId: 1, format: 'mp4', recipe: 'a' } as const;
  function* cutShort(): Generator<Buffer> {
    yield videoOf('half');
    throw new Error('aborted');
  }

  const large = Readable.from([videoOf('one'), Buffer.from('more')]);
  await expect(files.receive(take, large, 12)).rejects.toThrow('over the limit');
  await expect(files.receive(take, Readable.from(cutShort()), 12)).rejects.toThrow('aborted');
  expect(readdirSync(files.folder, { recursive: true })).toEqual(['1.work']);
});
