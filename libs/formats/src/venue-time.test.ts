import { expect, it } from 'vitest';
import { addDays, dayAt, instantOn, spanOfDay } from './venue-time';

it("turns the day at the venue's midnight", () => {
  const instant = new Date('2027-01-02T03:00:00Z');
  expect(dayAt(instant, 'America/Chicago')).toBe('2027-01-01');
  expect(dayAt(instant, 'Asia/Tokyo')).toBe('2027-01-02');
  expect(addDays('2027-01-01', -1)).toBe('2026-12-31');
});

it.each([
  ['2027-03-27', 24],
  ['2027-03-28', 23],
  ['2027-10-31', 25],
])('makes %s last %i hours in London', (day, hours) => {
  const { from, until } = spanOfDay(day, 'Europe/London');
  expect((until.getTime() - from.getTime()) / 3_600_000).toBe(hours);
});

it.each([
  ['2027-07-01', '14:00', '2027-07-01T13:00:00.000Z'],
  ['2027-03-28', '01:30', '2027-03-28T01:30:00.000Z'],
  ['2027-10-31', '01:30', '2027-10-31T00:30:00.000Z'],
])('places %s %s in London', (day, time, instant) => {
  expect(instantOn(day, time, 'Europe/London').toISOString()).toBe(instant);
});
