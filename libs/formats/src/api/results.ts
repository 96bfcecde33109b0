// What an operator can do to a finished mission's result: correct a score, or void it all.
import { z } from 'zod';
import { promotionSchema } from './careers';
import { callsignSchema, idSchema, instantSchema } from './common';
import { scoreRowSchema } from './missions';

export const MAX_CORRECTION_POINTS = 1_000_000;

const reasonSchema = z.string().trim().min(1).max(200);

export const correctionInputSchema = z.object({
  callsign: callsignSchema,
  /** Added to the score. Below 0, they are taken from it. */
  points: z
    .int('expected a whole number, such as 50 or -50')
    .refine((points) => points !== 0, '0 points would change nothing')
    .refine((points) => Math.abs(points) <= MAX_CORRECTION_POINTS, 'at most a million points'),
  reason: reasonSchema,
});
export type CorrectionInput = z.infer<typeof correctionInputSchema>;

export const correctionSchema = z.object({
  id: idSchema,
  callsign: z.string(),
  points: z.number(),
  reason: z.string(),
  /** The member of staff, or the token, that made it. */
  by: z.string(),
  at: instantSchema,
  /** An undone correction stays on record, and counts for nothing. */
  undoneAt: instantSchema.nullable(),
});
export type Correction = z.infer<typeof correctionSchema>;

/** A finished mission's result as it stands, which its spool alone cannot tell. */
export const officialResultSchema = z.object({
  scores: z.array(scoreRowSchema),
  isVoid: z.boolean(),
  /** They come from the logbook, and are added wherever a debrief is cut. */
  promotions: z.array(promotionSchema).optional(),
});
export type OfficialResult = z.infer<typeof officialResultSchema>;

export const voidInputSchema = z.object({ reason: reasonSchema });
export type VoidInput = z.infer<typeof voidInputSchema>;
