import { MAX_TAPE_BYTES, type TapeJob } from '@podbay/formats';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ConsoleUnreachable } from '../console-fetch';
import { planOf } from './plan';
import { TapeDeck, type Render } from './tape-deck';
import type { JobFiles } from './tape-link';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const untilStopped: Render = ({ signal, onProgress }) => {
  onProgress(0.5);
  return new Promise((_, reject) => (signal.onabort = () => reject(new Error('stopped'))));
};

/** A console with one job, and all that it hears of it. */
function start(render: Render, { isCancelled = false } = {}) {
  const jobs = [{ progress: 0 } as TapeJob];
  const heard: unknown[] = [];
  const deck = new TapeDeck({
    claim: async () => jobs.pop() ?? null,
    async report(_, progress) {
      if (isCancelled) throw new Error('not yours');
      heard.push({ progress });
    },
    release: async (_, fault) => heard.push({ fault }),
    filesOf: () => ({}) as JobFiles,
  });
  const debrief = new AbortController();
  void deck.run('mp4', debrief.signal, render);
  return { deck, heard, debrief };
}

it('reports its progress, and gives the tape back for a debrief', async () => {
  const { deck, heard, debrief } = start(untilStopped);
  await vi.advanceTimersByTimeAsync(1000);
  debrief.abort();
  await vi.advanceTimersByTimeAsync(0);
  expect([heard, deck.rendering.value]).toEqual([[{ progress: 0.5 }, { fault: null }], null]);
});

it('stops when the console has taken the tape away', async () => {
  const { deck } = start(untilStopped, { isCancelled: true });
  await vi.advanceTimersByTimeAsync(500);
  expect(deck.rendering.value?.progress).toBe(0.5);
  await vi.advanceTimersByTimeAsync(500);
  expect(deck.rendering.value).toBeNull();
});

it.each([
  [new Error('No WebGL.'), 'No WebGL.'],
  [new ConsoleUnreachable(), null],
])('after %s, gives the fault %s', async (error, fault) => {
  const { heard } = start(() => Promise.reject(error));
  await vi.advanceTimersByTimeAsync(0);
  expect(heard).toEqual([{ fault }]);
});

it('plans every frame once, and keeps the longest tape under the limit', () => {
  expect(planOf({ height: 270, framesPerSecond: 30 }, 9.01)).toMatchObject({
    width: 480,
    seconds: 9,
    parts: [
      { firstFrame: 0, frames: 120 },
      { firstFrame: 120, frames: 120 },
      { firstFrame: 240, frames: 30 },
    ],
  });
  const { bitsPerSecond } = planOf({ height: 1080, framesPerSecond: 60 }, 600);
  expect((bitsPerSecond * 600) / 8).toBeLessThan(MAX_TAPE_BYTES);
});
