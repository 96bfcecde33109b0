// Seeded chance, so that one seed gives one mission.

/** From 0 up to, but not including, 1. */
export type Random = () => number;

/** A stream of its own for each list of whole numbers, such as a seed, a seat and a life. */
export function seededRandom(...seeds: number[]): Random {
  let state = seeds.reduce((mixed, seed) => scramble(mixed + scramble(seed)), GOLDEN_STEP);
  return () => {
    state = (state + GOLDEN_STEP) | 0;
    return scramble(state) / 2 ** 32;
  };
}

export function between(random: Random, min: number, max: number): number {
  return min + (max - min) * random();
}

/** One weighted draw. There must be something to draw. */
export function draw<T extends { weight: number }>(random: Random, items: readonly T[]): T {
  let left = random() * items.reduce((sum, { weight }) => sum + weight, 0);
  return items.find(({ weight }) => (left -= weight) < 0) ?? (items.at(-1) as T);
}

const GOLDEN_STEP = 0x9e3779b9;

/** MurmurHash3's finishing mix. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
