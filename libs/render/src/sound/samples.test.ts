// What is kept of the samples from one mission to the next.
import { Content, itemAt, readPatches, zonesOf, type PatchZone } from '@podbay/formats';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Samples } from './samples';

const WAVES = 3;
/** A step for each wave, and one to finish. */
const STEPS = WAVES + 1;

/** Each mission reads its own. */
function humOf(loops: boolean): PatchZone[] {
  const text = `[sample hum]\nseconds=0.1\n${'wave=sine hz=100\n'.repeat(WAVES)}`;
  const patch = itemAt(readPatches(new Content({ 'test.pch': text })), 0);
  return zonesOf(patch).map((zone) => ({ ...zone, loops }));
}

/** The steps that the next mission takes to have the sample, after `steps` on it in this one. */
function stepsLeftAfter(steps: number, loops: boolean): number {
  const samples = new Samples();
  const [first, next] = [humOf(loops), humOf(loops)];
  samples.expect(first);
  samples.isReady(first);
  for (let step = 0; step < steps; step++) samples.work();

  samples.expect(next);
  let left = 0;
  for (; !samples.isReady(next); left++) samples.work();
  return left;
}

beforeEach(() => {
  vi.stubGlobal(
    'AudioBuffer',
    class {
      copyToChannel = vi.fn();
    },
  );
});
afterEach(() => void vi.unstubAllGlobals());

it('keeps a finished sample for the next mission', () => {
  expect(stepsLeftAfter(STEPS, true)).toBe(0);
  expect(stepsLeftAfter(STEPS, false)).toBe(0);
});

it('goes on with a half-made one-shot', () => {
  expect(stepsLeftAfter(2, false)).toBe(STEPS - 2);
});

it('lets go of a half-made loop', () => {
  expect(stepsLeftAfter(2, true)).toBe(STEPS);
});
