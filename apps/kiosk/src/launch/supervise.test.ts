import { expect, onTestFinished, test, vi } from 'vitest';
import { supervise, type Outcome } from './supervise';

const FAILURE = new Error('It has no sandbox.');

async function runThrough(...outcomes: Outcome[]) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const urls: (string | undefined)[] = [];
  const kiosk = { url: 'desk', signal: new AbortController().signal, log() {} };
  const ended = supervise(kiosk, async (url) => outcomes[urls.push(url) - 1] ?? 'quit').catch(
    (error: unknown) => error,
  );
  await vi.runAllTimersAsync();
  return { urls, error: await ended };
}

test('a browser that has run is never given up on, nor given the address again', async () => {
  const later = [FAILURE, FAILURE, FAILURE, FAILURE, 'relaunch', 'quit'] as const;
  expect(await runThrough(FAILURE, 'lost', ...later)).toEqual({
    urls: ['desk', 'desk', ...later.map(() => undefined)],
    error: undefined,
  });
});

test('one that never starts is tried four times', async () => {
  const { urls, error } = await runThrough(...Array<Outcome>(9).fill(FAILURE));
  expect([urls.length, error]).toEqual([4, FAILURE]);
});
