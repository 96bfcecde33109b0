// The roster.
import { z } from 'zod';
import { LEVELS } from '../egg/egg';
import { callsignSchema, idSchema, instantSchema, pageQuerySchema } from './common';

export const pilotInputSchema = z.object({
  callsign: callsignSchema,
  name: z.string().trim().max(120).nullish(),
  email: z
    .email({ pattern: z.regexes.unicodeEmail, error: 'expected an email address' })
    .or(z.literal(''))
    .nullish(),
  experience: z.enum(LEVELS).nullish(),
  vehicle: z.string().trim().toLowerCase().max(60).nullish(),
});
export type PilotInput = z.infer<typeof pilotInputSchema>;

export const pilotSchema = z.object({
  id: idSchema,
  callsign: z.string(),
  name: z.string().nullable(),
  email: z.string().nullable(),
  experience: z.enum(LEVELS).nullable(),
  vehicle: z.string().nullable(),
  /** How many finished missions they have flown. */
  missions: z.number(),
  createdAt: instantSchema,
});
export type Pilot = z.infer<typeof pilotSchema>;

export const pilotQuerySchema = pageQuerySchema.extend({
  search: z.string().trim().max(120).optional(),
});
export type PilotQuery = z.infer<typeof pilotQuerySchema>;
