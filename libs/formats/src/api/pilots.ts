// The roster, its guests, its files and the blocklist.
import { z } from 'zod';
import { LEVELS, type Level } from '../egg/egg';
import { blockedLineFault } from '../roster/blocklist';
import { callsignSchema, idSchema, instantSchema, labelSchema, pageQuerySchema } from './common';

export const MAX_SUGGESTIONS = 8;
export const MAX_BLOCKED_LINES = 5000;
export const MAX_ROSTER_BYTES = 32 * 1024 * 1024;
const MAX_MERGED = 50;

export const pilotInputSchema = z.object({
  callsign: callsignSchema,
  name: z
    .string()
    .trim()
    .overwrite((name) => name.replace(/\r+\n?/g, '\n'))
    .max(120, 'expected at most 120 characters')
    .refine(
      (name) => !/(?![\t\n])[\p{Cc}\p{Cs}]/u.test(name),
      'a name cannot hold control characters',
    )
    .nullish(),
  email: z
    .email({ pattern: z.regexes.unicodeEmail, error: 'expected an email address' })
    .refine((email) => !/[\p{Cc}\p{Cs}]/u.test(email), 'expected an email address')
    .or(z.literal(''))
    .nullish(),
  experience: z.enum(LEVELS, `expected one of: ${LEVELS.join(', ')}`).nullish(),
  vehicle: z.string().trim().toLowerCase().max(60).nullish(),
});
export type PilotInput = z.infer<typeof pilotInputSchema>;

/** The level of a pilot who has never finished a mission, unless another is chosen. */
export const FIRST_LEVEL: Level = 'novice';

/** For a pilot who is choosing one. */
export const LEVEL_MEANINGS: Record<Level, string> = {
  novice: 'Point and shoot, with help to aim',
  standard: 'Three triggers, and heat is managed',
  veteran: 'Twist the torso, and mind the heat',
  expert: 'Valves and generators are yours too',
};

/** What a roster file says of a pilot. */
export const pilotDetailsSchema = z.object({
  callsign: z.string(),
  name: z.string().nullable(),
  email: z.string().nullable(),
  experience: z.enum(LEVELS).nullable(),
  vehicle: z.string().nullable(),
});
export type PilotDetails = z.infer<typeof pilotDetailsSchema>;

export const pilotSchema = pilotDetailsSchema.extend({
  id: idSchema,
  /** A guest is not on the roster, and may share a callsign with anyone. */
  guest: z.boolean(),
  /** How many finished missions they have flown, void ones aside. */
  missions: z.number(),
  lastFlownAt: instantSchema.nullable(),
  createdAt: instantSchema,
});
export type Pilot = z.infer<typeof pilotSchema>;

export const guestSchema = pilotSchema.extend({
  /** Others of their latest mission, by which the operator can tell one Max from another. */
  flewWith: z.array(z.string()),
});
export type Guest = z.infer<typeof guestSchema>;

export const pilotSearchSchema = z.object({ search: z.string().trim().max(120).optional() });
export type PilotSearch = z.infer<typeof pilotSearchSchema>;

export const pilotQuerySchema = pageQuerySchema.extend(pilotSearchSchema.shape);
export type PilotQuery = z.infer<typeof pilotQuerySchema>;

export const registrationSchema = pilotInputSchema.extend({
  /** Other guests who are the same person. */
  guestIds: z.array(idSchema).max(MAX_MERGED).default([]),
});
export type Registration = z.infer<typeof registrationSchema>;

export const mergeSchema = z.object({ duplicateIds: z.array(idSchema).min(1).max(MAX_MERGED) });
export type Merge = z.infer<typeof mergeSchema>;

export const blocklistSchema = z.object({
  lines: z
    .array(
      labelSchema.superRefine((line, context) => {
        const fault = blockedLineFault(line);
        if (fault) context.addIssue(fault);
      }),
    )
    .max(MAX_BLOCKED_LINES),
});
export type BlockedLines = z.infer<typeof blocklistSchema>;

export const importQuerySchema = z.object({
  dryRun: z.stringbool().default(false),
  /** What to call the file in a refusal. */
  file: z.string().trim().min(1).max(255).default('roster.csv'),
});
export type ImportQuery = z.infer<typeof importQuerySchema>;

export const importReportSchema = z.object({
  dryRun: z.boolean(),
  added: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  skipped: z.array(z.object({ line: z.number(), reason: z.string() })),
  /** The headings that were not read. */
  ignoredColumns: z.array(z.string()),
  /** The first few who are added or updated, as they are afterwards. */
  preview: z.array(
    pilotDetailsSchema.extend({ line: z.number(), change: z.enum(['added', 'updated']) }),
  ),
});
export type ImportReport = z.infer<typeof importReportSchema>;
