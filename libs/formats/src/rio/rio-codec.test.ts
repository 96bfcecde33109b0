import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeRio, RioDecoder, type RioMessage } from './rio-codec';
import { bytesOf, hexOf } from './testing';

/** Worked out from the protocol's tables, without the codec. */
const WORKED: [string, RioMessage][] = [
  ['82 02', { type: 'poll' }],
  ['83 00 03', { type: 'start' }],
  ['84 2F 3C 6F', { type: 'lamp', id: 0x2f, level: 0x3c }],
  ['88 40 48', { type: 'press', id: 0x40 }],
  ['89 47 50', { type: 'release', id: 0x47 }],
  ['FC', { type: 'taken' }],
  ['FD', { type: 'refused' }],
  // -800 is 15584 = 121 × 128 + 96, and -75 is 16309 = 127 × 128 + 53. The sum is 0x2D6.
  ['87 60 79 74 03 00 00 4B 00 35 7F 56', { type: 'axes', values: [-800, 500, 0, 75, -75] }],
  ['87 7F 3F 00 40 7F 7F 00 01 01 00 05', { type: 'axes', values: [8191, -8192, -1, 128, 1] }],
];

test.each(WORKED)('%s is read and written', (hex, message) => {
  expect(new RioDecoder().read(bytesOf(hex))).toEqual([message]);
  expect(hexOf(encodeRio(message))).toBe(hex);
});

test.each([
  ['the tail of a message', '35 7F 56', 3],
  ['a message cut short', '87 60 79', 3],
  ['a message with no check', '88 41', 2],
  ['a wrong check', '88 41 48', 3],
  ['an unknown opcode', '8D 41 4E FF', 4],
  ['whole messages of no known meaning', '80 00 85 01 02 08 8A 01 01 0C 8C 05 11', 0],
])('it finds its place after %s', (_, noise, skippedBytes) => {
  const decoder = new RioDecoder();
  expect(decoder.read(bytesOf(`${noise} 88 40 48`))).toEqual([{ type: 'press', id: 0x40 }]);
  expect(decoder.skippedBytes).toBe(skippedBytes);
});

test('a message outlasts any noise before it, however the bytes are split', () => {
  const burst = fc.tuple(fc.uint8Array({ maxLength: 20 }), fc.constantFrom(...WORKED));
  const property = fc.property(fc.array(burst), fc.nat(), (bursts, cut) => {
    const decoder = new RioDecoder();
    for (const [noise, [hex, message]] of bursts) {
      const bytes = bytesOf(hex);
      const [head, tail] = [bytes.slice(0, cut % bytes.length), bytes.slice(cut % bytes.length)];
      decoder.read(Uint8Array.from([...noise, ...head]));
      expect(decoder.read(tail)).toEqual([message]);
    }
  });
  fc.assert(property, { seed: 1 });
});
