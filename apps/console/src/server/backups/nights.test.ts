import type { Backup } from '@podbay/formats';
import { expect, test } from 'vitest';
import { nightsAround, rotatedOut } from './nights';

test.each([
  ['2030-01-31T18:59:59Z', '04:00', 'Asia/Tokyo', '2030-01-31', '2030-01-31T19:00:00Z'],
  ['2030-01-31T19:00:00Z', '04:00', 'Asia/Tokyo', '2030-02-01', '2030-02-01T19:00:00Z'],
  ['2030-02-01T10:00:00Z', '23:30', 'UTC', '2030-01-31', '2030-02-01T23:30:00Z'],
  // The clocks skip 01:30 on the first of these days, and repeat it on the second.
  ['2030-03-31T00:45:00Z', '01:30', 'Europe/London', '2030-03-30', '2030-03-31T01:30:00Z'],
  ['2030-10-27T01:15:00Z', '01:30', 'Europe/London', '2030-10-27', '2030-10-28T01:30:00Z'],
])('at %s, with backups at %s in %s, %s is due', (now, time, zone, day, nextAt) => {
  const { last, next } = nightsAround(new Date(now), time, zone);
  expect([last.day, next.dueAt]).toEqual([day, new Date(nextAt)]);
});

test('rotation spares the one just written, even after a clock that ran years ahead', () => {
  const all = ['2030-01-30', '2099-01-01', '2030-01-31'].map(
    (name) => ({ name, kind: 'nightly' }) as Backup,
  );
  const out = (keepCount: number): string[] =>
    rotatedOut(all, '2030-01-31', keepCount).map(({ name }) => name);
  expect([out(3), out(2), out(1)]).toEqual([[], ['2030-01-30'], ['2099-01-01', '2030-01-30']]);
});
