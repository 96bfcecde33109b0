// Set times, between the venue's clock and the console's.
import { expect, it } from 'vitest';
import { bookingFault, bookingOf, startsAt } from './booking';

const now = new Date('2031-07-01T10:07:30Z');
const [KOLKATA, LONDON] = ['Asia/Kolkata', 'Europe/London'];

it('starts a new mission now, and offers the next quarter hour', () => {
  const booking = bookingOf(undefined, now, KOLKATA);
  expect(booking).toEqual({ when: 'now', localTime: '2031-07-01T15:45' });
  expect(startsAt(booking, KOLKATA)).toBeNull();
  expect(startsAt({ ...booking, when: 'later' }, KOLKATA)).toBe('2031-07-01T10:15:00.000Z');
});

it('leaves a stored mission’s start as it was, even when it is past or in a repeated hour', () => {
  const stored = { startsAt: '2030-10-27T01:30:00.000Z', autoLoad: false };
  const booking = bookingOf(stored, now, LONDON);
  expect(startsAt(booking, LONDON, stored)).toBe(stored.startsAt);
  expect(bookingFault(booking, now, LONDON, stored)).toBeUndefined();
  expect(bookingOf({ startsAt: null, autoLoad: false }, now, LONDON).when).toBe('queue');
  expect(bookingOf({ startsAt: null, autoLoad: true }, now, LONDON).when).toBe('walk-in');
});

it('refuses a time that is missing, past or skipped, but not this very minute', () => {
  const faultAt = (localTime: string, timeZone = KOLKATA): unknown =>
    bookingFault({ when: 'later', localTime }, now, timeZone);
  expect(faultAt('')).toMatch(/date/);
  expect(faultAt('2031-07-01T15:36')).toMatch(/passed/);
  expect(faultAt('2031-07-01T15:37')).toBeUndefined();
  expect(faultAt('2032-03-28T01:30', LONDON)).toMatch(/skip/);
});
