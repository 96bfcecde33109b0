import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Decoder, Encoder, NUMBER_SLOTS, type Coder } from './range-coder';

function code(coder: Coder, numbers: number[]): number[] {
  const odds = new Int32Array(NUMBER_SLOTS);
  return numbers.map((number) => coder.signed(odds, 0, number));
}

it('gives back any numbers, from however many bytes they take', () => {
  const number = fc.oneof(
    fc.integer({ min: -2, max: 2 }),
    fc.integer({ min: -(2 ** 48), max: 2 ** 48 }),
  );
  fc.assert(
    fc.property(fc.array(number, { maxLength: 60, size: 'max' }), (numbers) => {
      const encoder = new Encoder();
      code(encoder, numbers);
      const decoder = new Decoder(Uint8Array.from(encoder.finish()));
      expect(code(decoder, Array(numbers.length).fill(0))).toEqual(numbers);
    }),
    { numRuns: 300 },
  );
});

it('comes within a twentieth of the entropy of a loaded coin', () => {
  const [encoder, odds] = [new Encoder(), new Int32Array(1)];
  for (let toss = 0; toss < 16_000; toss++) encoder.flag(odds, 0, toss % 16 === 0);
  const bits = 1000 * Math.log2(16) + 15_000 * Math.log2(16 / 15);
  expect(8 * encoder.finish().length).toBeLessThan(1.05 * bits);
});
