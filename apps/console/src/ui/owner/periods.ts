// The calendar's days, weeks, months and years, as spans for the report.
import { parseDate, startOfMonth, startOfWeek, startOfYear } from '@internationalized/date';
import type { DaySpan } from '@podbay/formats';

export type Period = 'day' | 'week' | 'month' | 'year';

/** The period that holds a day, or the one that many before it. A week keeps its weekend together. */
export function spanOf(period: Period, day: string, back = 0): DaySpan {
  const date = parseDate(day);
  const starts = {
    day: date,
    week: startOfWeek(date, 'en-GB'),
    month: startOfMonth(date),
    year: startOfYear(date),
  };
  const from = starts[period].subtract({ [`${period}s`]: back });
  const to = from.add({ [`${period}s`]: 1 }).subtract({ days: 1 });
  return { from: from.toString(), to: to.toString() };
}
