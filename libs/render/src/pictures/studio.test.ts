import { expect, it } from 'vitest';
import { Studio } from './studio';
import type { MechSubject } from './subject';

function studioOf(pictures = new Map<string, Blob>()) {
  const drawn: string[] = [];
  const studio = new Studio(
    { find: async (key) => pictures.get(key), keep: (key, blob) => pictures.set(key, blob) },
    async (subject) => {
      const { vehicle } = subject as MechSubject;
      drawn.push(vehicle);
      if (vehicle === 'broken') throw new Error('broken.mod:3: expected a number');
      return new Blob([vehicle]);
    },
  );
  const order = (vehicle: string, urgent = false, { signal } = new AbortController()) =>
    studio.picture({ vehicle }, { signal, urgent }).then((blob) => blob.text());
  return { order, drawn, pictures };
}

it('draws each picture once, however often and from whichever studio it is asked for', async () => {
  const { order, drawn, pictures } = studioOf();
  expect(await Promise.all([order('a'), order('b'), order('a')])).toEqual(['a', 'b', 'a']);
  expect(drawn).toEqual(['a', 'b']);

  const later = studioOf(pictures);
  expect(await later.order('b')).toBe('b');
  expect(later.drawn).toEqual([]);
});

it('takes an urgent picture next, and skips one that is no longer wanted', async () => {
  const { order, drawn } = studioOf();
  const whim = new AbortController();
  const orders = [order('a'), order('b', false, whim), order('c'), order('d', true)];
  whim.abort();
  await Promise.allSettled(orders);
  expect(drawn).toEqual(['a', 'd', 'c']);
});

it('gives the cause when a picture cannot be drawn, and goes on to the next', async () => {
  const { order } = studioOf();
  const [broken, next] = [order('broken'), order('a')];
  await expect(broken).rejects.toThrow('broken.mod:3');
  expect(await next).toBe('a');
});
