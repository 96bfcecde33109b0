// Spoils good input a little at a time, from a seed, to see what a reader makes of it.
import { concatBytes, InputError } from '@podbay/formats';
import { seededRandom, type Random } from '@podbay/sim';

/** `PODBAY_FUZZ=100` tries a hundred times as many. */
export const FUZZ_ROUNDS = Number(process.env.PODBAY_FUZZ ?? 1);

// prettier-ignore
const WORDS = [
  '', '0', '-1', '0.0000001', '1e-320', '2', '255', '65536', '1e9', '1e308', '-1e308', 'NaN', '0x10',
  '__proto__', 'constructor', 'none', '"', '""', '="', '[', ']', '=', ';', ',', ':', '..', '/*', '//',
  '$(', '\\', '\0', '\r', '\t', '\u001b[2J', '\u2028', '\ud800', '\ufeff', 'İ', '😀',
];
const BYTES = [0, 1, 0x7f, 0x80, 0xff];

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[below(random, items.length)];
}

function below(random: Random, count: number): number {
  return Math.floor(random() * count);
}

export function spoilText(random: Random, text: string): string {
  const lines = text.split('\n');
  for (let left = 1 + below(random, 2); left > 0; left--) {
    const at = below(random, lines.length);
    const line = lines[at] ?? '';
    const column = below(random, line.length + 1);
    const swap = (pattern: RegExp, word: string): string[] => {
      const { index = 0, 0: old = '' } = pick(random, [...line.matchAll(pattern)]) ?? {};
      return [line.slice(0, index) + word + line.slice(index + old.length)];
    };
    const spoilt = pick(random, [
      () => [],
      () => Array<string>(pick(random, [2, 300])).fill(line),
      () => [line, pick(random, lines)],
      () => [line.slice(0, column)],
      () => [line.slice(0, column) + pick(random, WORDS) + line.slice(column)],
      () => [line + line.slice(column).repeat(100)],
      () => swap(/[\w.-]+/g, pick(random, WORDS)),
      () => swap(/[\w.-]+/g, pick(random, text.match(/[\w.-]+/g) ?? WORDS)),
      () => swap(/-?[\d.]+/g, pick(random, WORDS.slice(1, 11))),
      () => swap(/-?[\d.]+/g, pick(random, WORDS.slice(1, 11))),
    ])();
    lines.splice(at, 1, ...spoilt);
  }
  return lines.join('\n');
}

export function spoilBytes(random: Random, bytes: Uint8Array): Uint8Array {
  const at = below(random, bytes.length);
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at + 1)];
  const span = bytes.subarray(at, at + 1 + below(random, 40));
  return concatBytes(
    pick(random, [
      () => [before],
      () => [before, after],
      () => [before, span, span, after],
      () => [before, Uint8Array.of(bytes[at] ^ (1 << below(random, 8))), after],
      () => [before, Uint8Array.of(below(random, 256)), after],
      () => [before, new Uint8Array(span.length).fill(pick(random, BYTES)), after],
    ])(),
  );
}

/** Gives how many tries were read and refused. Anything but a refusal fails, and names its seed. */
export async function fuzz(
  tries: number,
  attempt: (random: Random) => unknown,
): Promise<{ read: number; refused: number }> {
  const outcomes = { read: 0, refused: 0 };
  const crashes: string[] = [];
  for (let seed = 0; seed < tries * FUZZ_ROUNDS; seed++) {
    try {
      await attempt(seededRandom(seed));
      outcomes.read++;
    } catch (error) {
      if (error instanceof InputError) outcomes.refused++;
      else crashes.push(`Seed ${seed}: ${(error as Error).stack?.split('\n', 5).join('\n')}`);
    }
  }
  if (crashes.length > 0) throw new Error(crashes.join('\n'));
  return outcomes;
}
