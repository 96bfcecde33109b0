// When words are set, and when they are stamped.
import { afterAll, expect, it, vi } from 'vitest';
import type { Brush } from '../overlay/paint';
import { Stamps } from './stamps';

function brushWith(known: Record<string | symbol, unknown>): Brush {
  known.measureText = () => ({ width: 10 });
  return new Proxy({}, { get: (_, name) => known[name] ?? (() => undefined) }) as Brush;
}

vi.stubGlobal(
  'OffscreenCanvas',
  class {
    getContext = () => brushWith({ canvas: this });
    transferToImageBitmap = () => ({});
  },
);
afterAll(() => void vi.unstubAllGlobals());

it('stamps words that stay, and sets them afresh in another colour, scale or font', () => {
  let way = '';
  const stamps = new Stamps(
    brushWith({ fillText: () => (way = 'set'), drawImage: () => (way = 'stamped') }),
  );
  const frames = (count: number, scale: number, color = '#ffffff'): string => {
    for (let frame = 0; frame < count; frame++) {
      stamps.begin(scale);
      stamps.paint('LOCK', 5, 5, { size: 16, color });
    }
    return way;
  };
  expect([frames(1, 1), frames(10, 1)]).toEqual(['set', 'stamped']);
  expect([frames(1, 1, '#ff0000'), frames(1, 1)]).toEqual(['set', 'stamped']);
  expect([frames(1, 2), frames(10, 2)]).toEqual(['set', 'stamped']);
  stamps.clear();
  expect(frames(1, 2)).toBe('set');
});
