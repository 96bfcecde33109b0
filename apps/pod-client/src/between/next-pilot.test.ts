import { expect, it } from 'vitest';
import { aboutWhen } from './next-pilot';

it.each([
  [null, 'when the operator calls you'],
  [0, 'any moment now'],
  [1, 'in about a minute'],
  [12, 'in about 12 minutes'],
  [90, 'in about 2 hours'],
])('a wait of %s minutes is "%s"', (minutes, words) => {
  expect(aboutWhen(minutes)).toBe(words);
});
