// Days and times as the venue counts them. A day is `YYYY-MM-DD`, and can be 23 or 25 hours long.
import { fromDate, parseDate, parseDateTime, toCalendarDate } from '@internationalized/date';

export function dayAt(instant: Date, timeZone: string): string {
  return toCalendarDate(fromDate(instant, timeZone)).toString();
}

export function addDays(day: string, days: number): string {
  return parseDate(day).add({ days }).toString();
}

/** `until` is the first instant of the next day. */
export function spanOfDay(day: string, timeZone: string): { from: Date; until: Date } {
  const start = (of: string): Date => parseDate(of).toDate(timeZone);
  return { from: start(day), until: start(addDays(day, 1)) };
}

/** A time that the clocks skip is taken as that much later, and one that they repeat as its first. */
export function instantOn(day: string, time: string, timeZone: string): Date {
  return parseDateTime(`${day}T${time}`).toDate(timeZone);
}
