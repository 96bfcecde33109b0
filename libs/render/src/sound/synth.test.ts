// The samples that recipes make.
import {
  Content,
  isRecipe,
  itemAt,
  readPatches,
  zonesOf,
  type ContentFiles,
  type Recipe,
} from '@podbay/formats';
import { SHIPPED_CONTENT } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { SAMPLE_RATE } from './strand';
import { synthesise } from './synth';

function sampleOf(recipe: Recipe): Float32Array {
  const work = synthesise(recipe);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

function recipesIn(files: ContentFiles): Recipe[] {
  const zones = readPatches(new Content(files)).flatMap((patch) => zonesOf(patch));
  return [...new Set(zones.map(({ sample }) => sample).filter(isRecipe))];
}

function made(lines: string): Float32Array {
  return sampleOf(itemAt(recipesIn({ 'test.pch': `[sample test]\nseconds=1\n${lines}` }), 0));
}

const peakOf = (wave: Float32Array): number =>
  wave.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
const cyclesIn = (wave: Float32Array): number =>
  wave.filter((x, at) => x >= 0 && (wave[at - 1] ?? 0) < 0).length;

it('plays a wave at its pitch, and decays it by 40 dB in its decay time', () => {
  const wave = made('wave=sine hz=440 decay=0.5');
  const half = SAMPLE_RATE / 2;
  expect(Math.abs(cyclesIn(wave.subarray(0, half)) - 220)).toBeLessThanOrEqual(1);
  expect(peakOf(wave.subarray(half)) / peakOf(wave)).toBeCloseTo(0.01, 3);
});

it('filters noise, and makes the same noise each time', () => {
  const dull = made('wave=noise low=300');
  expect(cyclesIn(dull) * 10).toBeLessThan(cyclesIn(made('wave=noise high=3000')));
  expect(peakOf(made('wave=noise low=300').map((x, at) => x - itemAt(dull, at)))).toBe(0);
});

it('makes every shipped sample at full level, with no click at its end or its seam', () => {
  for (const recipe of recipesIn(SHIPPED_CONTENT)) {
    const wave = sampleOf(recipe);
    const last = itemAt(wave, wave.length - 1);
    const steps = wave.subarray(1).map((x, at) => x - itemAt(wave, at));
    const jump = Math.abs(recipe.isSeamless ? last - itemAt(wave, 0) : last);
    expect(peakOf(wave), recipe.name).toBeCloseTo(0.95);
    expect(jump, recipe.name).toBeLessThanOrEqual(recipe.isSeamless ? peakOf(steps) * 1.05 : 0);
  }
});
