// A stored spool is only distances from the coder's guesses, so a changed guess, model or field would
// garble every one. That calls for a new format version, and never for a new `every-packet.spl`.
// It holds two runs of a fight between eight bots, and then arbitrary packets of every kind.
import { BlockPacker, readSpool } from '@podbay/formats';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

it('reads and writes every kind of packet as format version 2 first did', () => {
  const stored = readFileSync(new URL('every-packet.spl', import.meta.url));
  const frames = readSpool(stored, 'every-packet.spl').blocks.flatMap((block) => block.read());
  expect(createHash('sha256').update(JSON.stringify(frames)).digest('hex')).toBe(
    '31521d37647dcc30023691751ba3f6164840d51a126524199c3aeb7e0a11a515',
  );

  const packer = new BlockPacker();
  for (const frame of frames) packer.add(frame);
  const changed = packer.blocks().filter(({ data }) => !stored.includes(Buffer.from(data)));
  expect(changed.map(({ startTick }) => startTick)).toEqual([]);
});
