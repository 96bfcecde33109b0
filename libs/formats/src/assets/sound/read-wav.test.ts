// WAV files in every coding, and as carelessly as real ones are written.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../input-error';
import { readWav } from './read-wav';
import { latin1Bytes, writeChunk } from './riff';
import { soundFactsOf } from './sound';
import { littleEndian, makeWav, type TestWav } from './testing';

const LEVELS = [0, 0.5, -0.25, -1, 0.75];
const read = (bytes: Uint8Array) => readWav(bytes, 'a.wav');
const levelsIn = (bytes: Uint8Array) => read(bytes).channels.map((wave) => [...wave]);
const wavOf = (more: TestWav = {}) => makeWav({ channels: [LEVELS], ...more });

/** Places in a file whose `fmt` chunk is a plain one. */
const AT = { format: 20, channels: 22, rate: 24, dataSize: 40 };

function changed(bytes: Uint8Array, at: number, to: Uint8Array): Uint8Array {
  bytes.set(to, at);
  return bytes;
}

it.each<TestWav>([
  ...[8, 16, 24, 32].map((bits) => ({ bits })),
  { isFloat: true },
  { isFloat: true, bits: 64 },
  { isExtensible: true, bits: 24 },
  { isExtensible: true, isFloat: true },
])('reads %j in any number of channels', (coding) => {
  const all = [LEVELS, LEVELS.toReversed(), LEVELS.toSorted()];
  for (const channels of [1, 2, 3].map((count) => all.slice(0, count))) {
    expect(levelsIn(makeWav({ ...coding, channels }))).toEqual(channels);
  }
});

it.each([
  ['A-law', 6, 0xaa, 0x2a, 32_256],
  ['µ-law', 7, 0x80, 0x00, 32_124],
])('reads %s', (_, format, highest, lowest, peak) => {
  const bytes = makeWav({ bits: 8, channels: [[highest, lowest].map((code) => code / 128 - 1)] });
  expect(levelsIn(changed(bytes, AT.format, littleEndian(2, format)))).toEqual([
    [peak / 2 ** 15, -peak / 2 ** 15],
  ]);
});

it('reads a sampler’s loop and root, and takes note 0 for none', () => {
  const wave = read(wavOf({ rate: 8000, loop: [1, 4], rootNote: 69.25 }));
  expect(wave).toMatchObject({ loop: [1, 4], rootNote: 69.25, seconds: 5 / 8000 });
  expect(soundFactsOf(wave)).toEqual({ rate: 8000, channels: 1, frames: 5, hasLoop: true });
  expect(read(wavOf({ loop: [2, 900] }))).toMatchObject({ loop: [2, 5], rootNote: null });
  expect(read(wavOf({ loop: [7, 900] })).loop).toBeNull();
});

it('keeps floats within full scale', () => {
  const bytes = makeWav({ isFloat: true, channels: [[3, -Infinity, NaN]] });
  expect(levelsIn(bytes)).toEqual([[1, -1, 0]]);
});

const ODD = [latin1Bytes('odd')];
const HUGE = littleEndian(4, 2 ** 32 - 1);

it.each<[string, Uint8Array]>([
  ['a padded odd chunk', wavOf({ extras: [writeChunk('note', ODD)] })],
  ['an odd chunk with no padding', wavOf({ extras: [writeChunk('note', ODD, false)] })],
  ['a space for padding', wavOf({ extras: [writeChunk('note', ODD, false), latin1Bytes(' ')] })],
  ['odd data, and a chunk after it', wavOf({ bits: 8, rootNote: 60 })],
  ['a wrong size in its header', changed(wavOf(), 4, littleEndian(4, 12))],
  ['the data size of a stream', changed(wavOf(), AT.dataSize, HUGE)],
  ['a data size that was never filled in', changed(wavOf(), AT.dataSize, littleEndian(4, 0))],
  ['four billion cue points', wavOf({ extras: [writeChunk('cue ', [HUGE])] })],
  ['four billion loops', wavOf({ extras: [writeChunk('smpl', Array(9).fill(HUGE))] })],
])('reads a file with %s', (_, bytes) => {
  expect(levelsIn(bytes)).toEqual([LEVELS]);
});

it('gives the whole frames of a file that is cut short', () => {
  const bytes = makeWav({ bits: 24, channels: [LEVELS, LEVELS] });
  expect(levelsIn(bytes.subarray(0, -2))).toEqual([LEVELS.slice(0, 4), LEVELS.slice(0, 4)]);
});

it.each<[string, Uint8Array]>([
  ['this is not a WAV file', latin1Bytes('ID3 and the rest of an MP3')],
  ['it has no whole fmt chunk', wavOf().subarray(0, 30)],
  ['it has no data chunk', wavOf().subarray(0, 38)],
  ['coding (85, of 16 bits) is not read', changed(wavOf(), AT.format, littleEndian(2, 85))],
  ['it has no channels', changed(wavOf(), AT.channels, littleEndian(2, 0))],
  ['frames a second, found 0', changed(wavOf(), AT.rate, littleEndian(4, 0))],
])('refuses a file, saying "%s"', (reason, bytes) => {
  expect(() => read(bytes)).toThrow(/^a\.wav: /);
  expect(() => read(bytes)).toThrow(reason);
});

it('reads a damaged file or refuses it, and never fails otherwise', () => {
  const whole = wavOf({ isExtensible: true, loop: [1, 4] });
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 });
  const property = fc.property(damage, (changes) => {
    const bytes = whole.slice();
    for (const [at, byte] of changes) bytes[at] = byte;
    try {
      return levelsIn(bytes).every((wave) => wave.every((level) => Math.abs(level) <= 1));
    } catch (error) {
      return error instanceof InputError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
