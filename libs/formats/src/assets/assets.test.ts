import { expect, it } from 'vitest';
import { AssetCache } from './asset-cache';
import { Assets, type AssetSource } from './assets';
import { writeCard } from './card';

/** Each is a part, of ten bytes, whose hash is its digit over and over. */
function assetsOf(...digits: number[]): Assets {
  const entries = digits.map((digit) => {
    const [file, sha256] = [`${digit}.bin`, `${digit}`.repeat(64)];
    return [file, writeCard({ kind: 'part', file, sha256, bytes: 10, needs: [] })];
  });
  return new Assets(Object.fromEntries(entries));
}

function sourceOf(asked: string[], answers: Record<string, 'lacks' | 'fails'> = {}): AssetSource {
  return async ([digit]) => {
    asked.push(digit);
    if (answers[digit] === 'fails') throw new Error('cut off');
    return answers[digit] ? null : new Uint8Array(10);
  };
}

it('fetches an asset once for all the missions that name it, even side by side', async () => {
  const [cache, asked] = [new AssetCache(), []];
  const [first, amended, next] = [assetsOf(1, 2), assetsOf(1, 2, 3), assetsOf(3, 4)];
  await Promise.all([first, amended].map((assets) => assets.load(sourceOf(asked), cache)));
  next.recall(cache);
  expect(asked).toEqual(['1', '2', '3']);
  expect([first.missing, amended.missing, next.missing]).toEqual([[], [], ['4.bin']]);
});

it('keeps what came before a failure, and asks again only for the rest', async () => {
  const [assets, asked] = [assetsOf(1, 2, 3), []];
  await expect(assets.load(sourceOf([], { 2: 'fails' }))).rejects.toThrow('cut off');
  await assets.load(sourceOf(asked, { 2: 'lacks' }));
  expect(asked).toEqual(['2', '3']);
  expect(assets.missing).toEqual(['2.bin']);
});

it("lets the least lately used go, but never the latest mission's", async () => {
  const cache = new AssetCache(20);
  const forgotten = (...digits: number[]): string[] => {
    const assets = assetsOf(...digits);
    assets.recall(cache);
    return assets.missing;
  };
  for (const digit of [1, 2, 1, 3]) await assetsOf(digit).load(sourceOf([]), cache);
  expect(forgotten(1, 2, 3)).toEqual(['2.bin']);
  await assetsOf(4, 5, 6).load(sourceOf([]), cache);
  expect(forgotten(1, 3, 4, 5, 6)).toEqual(['1.bin', '3.bin']);
});
