import { expect, test } from 'vitest';
import { gridOf, signDotsOf, type Dot } from './sign-dots';

const block = (width: number, height: number) => ({ dots: gridOf(width, height), width, height });
const cornersOf = (dots: Dot[]) => [dots.at(0), dots.at(-1)].join(' ');

test('a name is centred, and twice the size if there is room', () => {
  expect(cornersOf(signDotsOf(block(56, 10), null, 0))).toBe('0,6 111,25');
  expect(cornersOf(signDotsOf(block(58, 10), null, 0))).toBe('27,11 84,20');
});

test('every part of a name that is too wide comes into view, and stays on the sign', () => {
  const name = {
    dots: [
      [0, 0],
      [149, 1],
    ] as Dot[],
    width: 150,
    height: 2,
  };
  const seen = new Set(
    Array.from({ length: 200 }, (_, step) => signDotsOf(name, null, step).join()),
  );
  expect([...seen]).toEqual(['0,15', '', '111,16']);
});

test('place and score are drawn in their boxes', () => {
  const lit = new Set(signDotsOf(block(0, 0), { place: 2, score: -7 }, 0).map(String));
  const row = (y: number, from: number, to: number) =>
    gridOf(to - from + 1, 1)
      .map(([x]) => (lit.has(`${from + x},${y}`) ? '#' : '.'))
      .join('');
  expect([19, 21, 24, 27, 30].map((y) => `${row(y, 26, 43)} ${row(y, 62, 72)}`)).toEqual([
    '.################# ###########',
    '.#....####......#. ......#####',
    '.#.....###......#. .###.....#.',
    '.#....#####.....#. ........#..',
    '.################# ###########',
  ]);
});
