import { expect, test } from 'vitest';
import { spanOf } from './periods';

test.each([
  ['day', 1, '2032-03-27', '2032-03-27'],
  ['week', 0, '2032-03-22', '2032-03-28'],
  ['month', 1, '2032-02-01', '2032-02-29'],
  ['year', 2, '2030-01-01', '2030-12-31'],
] as const)(
  'on Sunday 28 March 2032, the %s %i back is from %s to %s',
  (period, back, from, to) => {
    expect(spanOf(period, '2032-03-28', back)).toEqual({ from, to });
  },
);
