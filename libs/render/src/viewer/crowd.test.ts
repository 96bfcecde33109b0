import { MAX_PILOTS } from '@podbay/formats';
import { expect, it } from 'vitest';
import { arrangeCrowd } from './crowd';

const crowdOf = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

it('leaves a short list whole, at its usual size', () => {
  expect(arrangeCrowd(crowdOf(8), 9, 2)).toEqual({ columns: [crowdOf(8)], scale: 1 });
});

it('fits any number of pilots, in order', () => {
  for (let count = 1; count <= MAX_PILOTS; count++) {
    const { columns, scale } = arrangeCrowd(crowdOf(count), 9, 2);
    expect(columns.flat()).toEqual(crowdOf(count));
    expect(columns.length * scale).toBeLessThan(2.001);
    expect(Math.max(...columns.map(({ length }) => length)) * scale).toBeLessThan(9.001);
  }
});
