import { Assets, writeCard } from '@podbay/formats';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { AssetLoader } from './asset-loader';

const file = 'hull.bin';
const FILES = {
  [file]: writeCard({ kind: 'part', file, sha256: 'a'.repeat(64), bytes: 1, needs: [] }),
};

let answer: 'has' | 'lacks' | 'fails';
let asks: number;
let loader: AssetLoader;
let life: AbortController;

beforeEach(() => {
  vi.useFakeTimers();
  [asks, life] = [0, new AbortController()];
  loader = new AssetLoader(async () => {
    asks++;
    if (answer === 'fails') throw new Error('the connection failed');
    return answer === 'has' ? Uint8Array.of(1) : null;
  });
});
afterEach(() => void vi.useRealTimers());

it('waits through a blip, then makes do, and tries on until the asset comes', async () => {
  answer = 'fails';
  const news = loader.order(new Assets(FILES), life.signal);
  await vi.advanceTimersByTimeAsync(1000);
  expect(news.value.isAwaited).toBe(true);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(news.value).toMatchObject({
    isAwaited: false,
    missing: [file],
    trouble: 'the connection failed',
  });
  answer = 'has';
  await vi.advanceTimersByTimeAsync(5000);
  expect(news.value).toMatchObject({ fetched: 1, missing: [], trouble: null });

  asks = 0;
  const next = loader.order(new Assets(FILES), life.signal);
  expect([next.value.isAwaited, next.value.missing, asks]).toEqual([false, [], 0]);
});

it('asks again for one that the source lacks only while someone insists', async () => {
  answer = 'lacks';
  const assets = new Assets(FILES);
  const news = loader.order(assets, life.signal);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([news.value.isAwaited, news.value.missing, asks]).toEqual([false, [file], 1]);

  loader.order(assets, life.signal, true);
  await vi.advanceTimersByTimeAsync(2000);
  expect(asks).toBe(4);
  life.abort();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([asks, vi.getTimerCount()]).toEqual([4, 0]);
});
