// Chance for effects: one table of draws, so that a particle's luck costs a look-up.
import { seededRandom } from '@podbay/sim';

const SIZE = 8192;
const DRAWS = Float32Array.from({ length: SIZE }, seededRandom(11));

/** From 0 up to 1, and always the same for the same whole numbers. */
export function chance(seed: number, draw: number): number {
  return DRAWS[((Math.imul(seed, 0x9e3779b1) >>> 19) + draw) & (SIZE - 1)] ?? 0;
}

/** From -1 up to 1. */
export function swing(seed: number, draw: number): number {
  return 2 * chance(seed, draw) - 1;
}
