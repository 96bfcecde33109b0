// Set times, between the operator's clock and the console's.
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { bookingFault, bookingOf, startsAt } from './booking';

const now = new Date('2031-07-01T10:07:30Z');

beforeEach(() => vi.stubEnv('TZ', 'Asia/Kolkata'));
afterEach(() => vi.unstubAllEnvs());

it('starts a new mission now, and offers the next quarter hour', () => {
  const booking = bookingOf(undefined, now);
  expect(booking).toEqual({ when: 'now', localTime: '2031-07-01T15:45' });
  expect(startsAt(booking)).toBeNull();
});

it('leaves a stored mission’s start as it was', () => {
  const stored = '2031-07-01T20:00:00.000Z';
  expect(startsAt(bookingOf({ startsAt: stored }, now))).toBe(stored);
  expect(bookingOf({ startsAt: null }, now).when).toBe('queue');
});

it('refuses a time that is missing or past, but not this very minute', () => {
  const faultAt = (localTime: string): unknown => bookingFault({ when: 'later', localTime }, now);
  expect(faultAt('')).toMatch(/date/);
  expect(faultAt('2031-07-01T15:36')).toMatch(/passed/);
  expect(faultAt('2031-07-01T15:37')).toBeUndefined();
});
