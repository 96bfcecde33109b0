// The day's plan: what flies when, and moving it about.
import { z } from 'zod';
import { idSchema, instantSchema, labelSchema } from './common';
import { missionSchema } from './missions';
import { baySchema } from './stations';

export const timelineQuerySchema = z.object({
  /** `YYYY-MM-DD` in the venue's time zone. Left out, it is today. */
  day: z.iso.date('expected a day such as 2026-03-28').optional(),
});
export type TimelineQuery = z.infer<typeof timelineQuerySchema>;

/** From the end of one mission to the launch of the next in its bay. */
export const turnaroundSchema = z.object({
  seconds: z.number(),
  /** How many changeovers it was measured from. With none, it is the default. */
  samples: z.number(),
});
export type Turnaround = z.infer<typeof turnaroundSchema>;

export const timelineEntrySchema = z.object({
  mission: missionSchema,
  /** Its launch and its end: as they were, or else as they are likely to be. */
  startAt: instantSchema,
  endAt: instantSchema,
  /** How far a booking starts behind its time. */
  lateSeconds: z.number(),
});
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;

export const timelineSchema = z.object({
  day: z.string(),
  timeZone: z.string(),
  from: instantSchema,
  /** The first instant of the next day. */
  until: instantSchema,
  now: instantSchema,
  turnaround: turnaroundSchema,
  /** A mission that joins bays is in the lane of each. */
  lanes: z.array(z.object({ bay: baySchema, entries: z.array(timelineEntrySchema) })),
});
export type Timeline = z.infer<typeof timelineSchema>;

/** Puts a mission that has no set time next to another in its bay's queue. */
export const reorderSchema = z.object({ place: z.enum(['before', 'after']), missionId: idSchema });
export type Reorder = z.infer<typeof reorderSchema>;

/** Books a queued mission for a time. Null makes it a walk-in, at the back of the queue. */
export const retimeSchema = z.object({ startsAt: instantSchema.nullable() });
export type Retime = z.infer<typeof retimeSchema>;

export const MAX_AUTO_LAUNCH_SECONDS = 600;

export const bayChangeSchema = z
  .object({
    name: labelSchema,
    /** Null leaves launching to the operator. */
    autoLaunchSeconds: z.number().int().min(0).max(MAX_AUTO_LAUNCH_SECONDS).nullable(),
    pilotsMayChoose: z.boolean(),
    /** The other venue that it stands in. Null for the console's own. */
    site: labelSchema.nullable(),
  })
  .partial();
export type BayChange = z.infer<typeof bayChangeSchema>;
