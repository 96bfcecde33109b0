// Tapes: videos of a mission, which the console queues and keeps, and review stations render.
import { z } from 'zod';
import { callsignSchema, idSchema } from './common';
import { ENCODERS } from './debrief';
import { officialResultSchema } from './results';

export const MAX_TAPE_BYTES = 250_000_000;
/** A tape fails for good when it has failed this many times. */
export const MAX_TAPE_TRIES = 3;
export const MAX_FAULT_LENGTH = 300;

/** In pixels. A tape is 16:9. */
const heightSchema = z.int().min(144).max(1080).multipleOf(2);
const tapeFormatSchema = z.enum(ENCODERS);

export const tapeSettingsSchema = z.object({
  /** Every human pilot's tape is queued when a mission ends. */
  autoTapes: z.boolean(),
  tapeHeight: heightSchema,
});
export type TapeSettings = z.infer<typeof tapeSettingsSchema>;
export const DEFAULT_TAPE_SETTINGS: TapeSettings = { autoTapes: false, tapeHeight: 720 };

export const tapeSettingsChangeSchema = tapeSettingsSchema.partial().strict();
export type TapeSettingsChange = z.infer<typeof tapeSettingsChangeSchema>;

export const guestTapeRequestSchema = z.strictObject({ callsign: callsignSchema });
export type GuestTapeRequest = z.infer<typeof guestTapeRequestSchema>;

export const tapeRequestSchema = z.strictObject({
  /** Whose highlights. Null asks for the debrief. */
  callsign: callsignSchema.nullable().default(null),
  /** Left out, it is the venue's. */
  height: heightSchema.optional(),
  framesPerSecond: z.number().int().min(1).max(60).optional(),
});
export type TapeRequest = z.infer<typeof tapeRequestSchema>;

/** All that the holder of a replay's link is told of a tape. */
export const sharedTapeSchema = z.object({
  /** Null for the debrief. */
  callsign: z.string().nullable(),
  state: z.enum(['queued', 'rendering', 'done', 'failed']),
  /** From 0 to 1. One that gave way to a debrief is queued again, and keeps its progress. */
  progress: z.number(),
  /** While it is queued, how many tapes come before it. */
  ahead: z.number(),
  /** Once it is done. `url` is a path on the console, which answers `Range` requests. */
  file: z
    .object({
      url: z.string(),
      name: z.string(),
      format: tapeFormatSchema,
      bytes: z.number(),
      seconds: z.number(),
    })
    .nullable(),
});
export type SharedTape = z.infer<typeof sharedTapeSchema>;

export const sharedTapesSchema = z.object({
  /** Whether any review station that is online has an encoder. */
  canRender: z.boolean(),
  tapes: z.array(sharedTapeSchema),
});
export type SharedTapes = z.infer<typeof sharedTapesSchema>;

export const tapeEntrySchema = sharedTapeSchema.extend({
  id: idSchema,
  missionId: idSchema,
  /** The name of the station that is rendering it. */
  station: z.string().nullable(),
  failures: z.number(),
  /** Why it last failed. */
  fault: z.string().nullable(),
});
export type TapeEntry = z.infer<typeof tapeEntrySchema>;

export const tapeListSchema = z.object({
  tapes: z.array(tapeEntrySchema),
  /** While no station can render, how to get one that can. */
  advice: z.string().nullable(),
});
export type TapeList = z.infer<typeof tapeListSchema>;

export const tapeClaimSchema = z.object({ format: tapeFormatSchema });
export type TapeClaim = z.infer<typeof tapeClaimSchema>;

/** A tape, as one station is given it to render. */
export const tapeJobSchema = z.object({
  /** Names the job in each later call, for as long as it is this station's. */
  lease: z.string(),
  missionId: idSchema,
  callsign: z.string().nullable(),
  height: z.number(),
  framesPerSecond: z.number(),
  debriefSeconds: z.number(),
  venueName: z.string(),
  result: officialResultSchema,
  /** The console has this many of its parts already, from this station. */
  partsKept: z.number(),
  progress: z.number(),
});
export type TapeJob = z.infer<typeof tapeJobSchema>;

export const tapeOfferSchema = z.object({ job: tapeJobSchema.nullable() });
export type TapeOffer = z.infer<typeof tapeOfferSchema>;

export const tapeProgressSchema = z.object({ progress: z.number().min(0).max(1) });
export type TapeProgress = z.infer<typeof tapeProgressSchema>;

/** With no fault, the station has only something better to do. */
export const tapeReleaseSchema = z.object({
  fault: z.string().min(1).max(MAX_FAULT_LENGTH).nullable(),
});
export type TapeRelease = z.infer<typeof tapeReleaseSchema>;

export const tapeLengthSchema = z.object({ seconds: z.coerce.number().positive().max(3600) });
export type TapeLength = z.infer<typeof tapeLengthSchema>;
