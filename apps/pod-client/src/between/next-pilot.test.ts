import { expect, it } from 'vitest';
import { aboutWhen } from './next-pilot';

it.each([
  [null, 'when the operator calls you'],
  ['2026-05-01T11:40:00Z', 'any moment now'],
  ['2026-05-01T12:00:20Z', 'any moment now'],
  ['2026-05-01T12:01:10Z', 'in about a minute'],
  ['2026-05-01T12:11:40Z', 'in about 12 minutes'],
  ['2026-05-01T13:30:00Z', 'in about 2 hours'],
])('at noon, a start at %s is "%s"', (startsAt, words) => {
  expect(aboutWhen(startsAt, Date.parse('2026-05-01T12:00:00Z'))).toBe(words);
});
