import { expect, it } from 'vitest';
import { inked } from './art';

const rgba = Uint8Array.of(255, 255, 255, 255, 0, 0, 0, 128, 255, 0, 255, 255);
const bitmap = { width: 3, height: 1, rgba, indices: Uint8Array.of(7, 0, 3) };

it('glows from the dark of the glass up to its ink', () => {
  const [white, black] = [0, 4].map((at) => [...inked(bitmap, null, '#5fdcf0').slice(at, at + 4)]);
  expect(white).toEqual([0x5f, 0xdc, 0xf0, 255]);
  expect(black).toEqual([0x03, 0x10, 0x14, 128]);
});

it('keeps its own colours, but for the clear colour or index', () => {
  expect([...inked(bitmap, '#ff00ff', null)]).toEqual([...rgba.with(11, 0)]);
  expect([...inked(bitmap, 0, null)]).toEqual([...rgba.with(7, 0)]);
});
