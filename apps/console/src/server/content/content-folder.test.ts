import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sha256Of } from '../../sha256';
import { scratchFolder } from '../backups/testing';
import { ContentFolder } from './content-folder';

const BYTES = Buffer.from('a texture');
const HASH = sha256Of(BYTES);

test('a file is there only once it is kept, and only while it fits its hash', async () => {
  const folder = new ContentFolder(scratchFolder());
  const incoming = await folder.receive([BYTES.subarray(0, 3), BYTES.subarray(3)]);
  expect([incoming.sha256, await folder.hashes()]).toEqual([HASH, []]);
  await incoming.keep();
  await incoming.discard();
  expect(await folder.read(HASH)).toEqual(BYTES);

  writeFileSync(join(folder.path, HASH), 'a text');
  expect([await folder.examine(HASH), await folder.read(HASH)]).toEqual(['damaged', null]);
});

test('neither a failure nor a kill leaves part of a file', async () => {
  const folder = new ContentFolder(scratchFolder());
  function* failing(): Generator<Uint8Array> {
    yield BYTES;
    throw new Error('cut short');
  }
  await expect(folder.receive(failing())).rejects.toThrow('cut short');
  expect(readdirSync(folder.path)).toEqual([]);

  await folder.receive([BYTES]);
  await folder.discardIncoming();
  expect(readdirSync(folder.path)).toEqual([]);
});

test('a name that is no hash finds nothing', async () => {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, 'last.egg'), BYTES);
  expect(await new ContentFolder(dataDir).examine('../last.egg')).toBe('missing');
});
