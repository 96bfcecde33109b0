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
