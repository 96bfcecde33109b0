// How the console is doing: its alarms, and the readings on its health page.
import { z } from 'zod';

export const alarmSchema = z.object({
  /** What it is about, such as `disk-space`. */
  key: z.string(),
  /** A warning is of trouble to come. With an alarm, something has failed. */
  level: z.enum(['warning', 'alarm']),
  /** What is wrong, and what to do about it. */
  message: z.string(),
  /** It tells of a past event, so it stays until staff dismiss it. */
  dismissible: z.boolean(),
  raisedAt: z.iso.datetime(),
});
export type Alarm = z.infer<typeof alarmSchema>;

/** All that is told to anyone who asks. */
export const healthSchema = z.object({
  /** The level of the worst alarm that is up. */
  status: z.enum(['ok', 'warning', 'alarm']),
  version: z.string(),
});
export type Health = z.infer<typeof healthSchema>;

export const healthReportSchema = healthSchema.extend({
  alarms: z.array(alarmSchema),
  /** That of the data folder. Null where the system does not say. */
  disk: z
    .object({
      state: z.enum(['ok', 'low', 'critical']),
      freeBytes: z.number(),
      totalBytes: z.number(),
    })
    .nullable(),
  database: z.object({
    state: z.enum(['ok', 'locked', 'unwritable', 'corrupt']),
    sizeBytes: z.number(),
  }),
  newestBackup: z.object({ name: z.string(), writtenAt: z.iso.datetime() }).nullable(),
  /** Those that have lately reported, and their audience. Null without `--redis`. */
  relays: z.object({ isLinked: z.boolean(), count: z.number(), spectators: z.number() }).nullable(),
  uptimeSeconds: z.number(),
  memoryBytes: z.number(),
});
export type HealthReport = z.infer<typeof healthReportSchema>;
