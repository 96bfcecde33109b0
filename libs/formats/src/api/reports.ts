// What the owner reads: the log of who did what, and the report.
import { z } from 'zod';
import { addDays } from '../venue-time';
import { idSchema, instantSchema, pageQuerySchema } from './common';

export const MAX_REPORT_DAYS = 1100;

/** One of the venue's days. */
export const daySchema = z.iso
  .date({ error: 'expected a day such as 2030-01-31', abort: true })
  .refine((day) => day >= '2000' && day < '3000', {
    error: 'expected a year from 2000 to 2999',
    abort: true,
  });

export const logEntrySchema = z.object({
  id: idSchema,
  at: instantSchema,
  who: z.string(),
  what: z.string(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;

export const logFilterSchema = z.object({
  who: z.string().max(100).optional(),
  day: daySchema.optional(),
  /** Words that must all be in the line, whatever their case or accents. */
  search: z.string().max(120).optional(),
});
export type LogFilter = z.infer<typeof logFilterSchema>;

export const logQuerySchema = logFilterSchema.extend(pageQuerySchema.shape);
export type LogQuery = z.infer<typeof logQuerySchema>;

/** Both of its days are included. */
export const daySpanSchema = z
  .object({ from: daySchema, to: daySchema })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: 'the last day cannot be before the first',
  })
  .refine(({ from, to }) => to < addDays(from, MAX_REPORT_DAYS), {
    path: ['to'],
    error: `a report covers at most ${MAX_REPORT_DAYS} days`,
  });
export type DaySpan = z.infer<typeof daySpanSchema>;

export const REPORT_TABLES = ['months', 'days', 'hours', 'stations'] as const;
export type ReportTable = (typeof REPORT_TABLES)[number];

export const reportCsvQuerySchema = daySpanSchema.safeExtend({
  table: z.enum(REPORT_TABLES).default('days'),
});
export type ReportCsvQuery = z.infer<typeof reportCsvQuerySchema>;

export const reportFiguresSchema = z.object({
  missions: z.number(),
  /** One person in one mission. */
  flights: z.number(),
  /** Different people: the sum of the next two. */
  pilots: z.number(),
  newPilots: z.number(),
  returningPilots: z.number(),
  /** The sum of the flights' lengths. */
  podSeconds: z.number(),
  /** From each day's first launch to its last end. */
  openSeconds: z.number(),
  /** The share of the open time that the average pod was flown for. Null when never open. */
  podUse: z.number().nullable(),
  /** The median. Null when no mission followed another. */
  turnaroundSeconds: z.number().nullable(),
  faults: z.number(),
});
export type ReportFigures = z.infer<typeof reportFiguresSchema>;

export const reportDaySchema = reportFiguresSchema.extend({ day: daySchema });

/** As `2030-01`. It has only those of its days that are in the report. */
export const reportMonthSchema = reportFiguresSchema.extend({ month: z.string() });

/** An hour of the venue's clock, summed over the days. */
export const reportHourSchema = reportFiguresSchema
  .pick({ missions: true, flights: true })
  .extend({ hour: z.number() });
export type ReportHour = z.infer<typeof reportHourSchema>;

export const reportStationSchema = reportFiguresSchema
  .pick({ flights: true, podSeconds: true, podUse: true, faults: true })
  .extend({ name: z.string(), faultsByKind: z.record(z.string(), z.number()) });
export type ReportStation = z.infer<typeof reportStationSchema>;

export const reportSchema = z.object({
  from: daySchema,
  to: daySchema,
  timeZone: z.string(),
  totals: reportFiguresSchema,
  months: z.array(reportMonthSchema),
  days: z.array(reportDaySchema),
  hours: z.array(reportHourSchema),
  stations: z.array(reportStationSchema),
});
export type Report = z.infer<typeof reportSchema>;
