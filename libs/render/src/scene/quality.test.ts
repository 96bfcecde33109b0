import { describe, expect, it } from 'vitest';
import { Quality, TIERS, type Tier } from './quality';

const [TOP, LOWEST] = [0, TIERS.length - 1];

/** Runs frames that each cost what `costMs` says, on a display. Gives the tier of each. */
function machine(hasGpu: boolean, hertz = 60) {
  const quality = new Quality(hasGpu);
  let nowMs = 0;
  const run = (seconds: number, costMs: (tier: Tier) => number): number[] => {
    const tiers = [];
    for (const endMs = nowMs + seconds * 1000; nowMs < endMs;) {
      quality.noteFrame(nowMs);
      tiers.push(TIERS.indexOf(quality.tier));
      nowMs += Math.max(1000 / hertz, costMs(quality.tier));
    }
    return tiers;
  };
  return { quality, run };
}

const byPixels = (topMs: number) => (tier: Tier) => topMs * tier.share ** 2;
const changesIn = (tiers: number[]) => tiers.filter((tier, at) => tier !== (tiers[at - 1] ?? tier));

describe('the quality', () => {
  it('stays at the top while frames are quick, through a hitch', () => {
    const { run } = machine(true);
    const tiers = [...run(3, () => 5), ...run(0.5, () => 900), ...run(3, () => 5)];
    expect(new Set(tiers)).toEqual(new Set([TOP]));
  });

  it('falls only as far as a GPU needs to keep up with its display, and recovers', () => {
    const { run } = machine(true);
    expect(run(4, byPixels(30)).at(-1)).toBe(2);
    expect(run(30, () => 5).at(-1)).toBe(TOP);
  });

  it('asks less of software, but never under 20 frames a second', () => {
    for (let topMs = 20; topMs < 200; topMs += 7) {
      const { quality, run } = machine(false);
      run(20, byPixels(topMs));
      expect(byPixels(topMs)(quality.tier)).toBeLessThanOrEqual(50);
      if (topMs < 45) expect(quality.tier).toBe(TIERS[TOP]);
    }
  });

  it('does not hunt between a tier that is too slow and one that is quick', () => {
    const { run } = machine(true);
    run(120, byPixels(22));
    const tiers = run(480, byPixels(22));
    expect(changesIn(tiers).length).toBeLessThanOrEqual(2);
    expect(tiers.at(-1)).toBe(1);
  });

  it('keeps a fine picture on a slow display, where a coarse one is no quicker', () => {
    const { run } = machine(true, 30);
    run(10, () => 5);
    expect(new Set(run(60, () => 5))).toEqual(new Set([TOP]));
  });

  it.each([300, 2000])('falls to the lowest tier, and stays, when frames take %i ms', (frameMs) => {
    const { run } = machine(false);
    expect(changesIn(run(60, () => frameMs)).slice(-1)).toEqual([LOWEST]);
  });

  it('takes no notice of stills, or of a page that was hidden', () => {
    const { quality, run } = machine(true);
    for (let still = 0; still < 20; still++) {
      run(0.1, () => 300);
      quality.noteRest();
    }
    expect(new Set(run(100, () => 10_000))).toEqual(new Set([TOP]));
  });
});
