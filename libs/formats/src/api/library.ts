// The library: every spool that the console keeps, whether flown here or uploaded.
import { z } from 'zod';
import { instantSchema, listOf, pageQuerySchema } from './common';
import { scoreRowSchema } from './missions';
import { daySchema } from './reports';
import { missionIdOf, spoolIdSchema } from './spool-id';

export const MAX_KEEP_DAYS = 3650;

/** A map or a scenario, with the title that its spool gives it: this venue may not have it. */
const titledSchema = z.object({ name: z.string(), title: z.string() });
export type Titled = z.infer<typeof titledSchema>;

/** A stored spool, as a review station may see it. */
export const spoolEntrySchema = z.object({
  id: spoolIdSchema,
  /** What the desk called the group, or the name of the file that was uploaded. */
  title: z.string().nullable(),
  map: titledSchema,
  scenario: titledSchema,
  /** When the mission ended, or the file was uploaded: a spool has no date in it. */
  at: instantSchema,
  durationSeconds: z.number(),
  /** Best first, and for a mission with its corrections. */
  scores: z.array(scoreRowSchema),
  sizeBytes: z.number(),
  isPinned: z.boolean(),
  isVoid: z.boolean(),
  isCutShort: z.boolean(),
  prunedAt: instantSchema.nullable(),
});
export type SpoolEntry = z.infer<typeof spoolEntrySchema>;

/** What a list should point out about an entry. */
export function marksOf({ id, isVoid, isCutShort }: SpoolEntry): string[] {
  const marks = { Uploaded: missionIdOf(id) === null, Void: isVoid, 'Cut short': isCutShort };
  return Object.entries(marks).flatMap(([mark, applies]) => (applies ? mark : []));
}

export const spoolFilterSchema = z.object({
  /** Words that must each be in a callsign, whatever their case or accents. */
  pilot: z.string().max(120).optional(),
  day: daySchema.optional(),
  map: z.string().optional(),
  scenario: z.string().optional(),
  only: z.enum(['pinned', 'uploaded']).optional(),
});
export type SpoolFilter = z.infer<typeof spoolFilterSchema>;

export const spoolQuerySchema = spoolFilterSchema.extend(pageQuerySchema.shape);
export type SpoolQuery = z.infer<typeof spoolQuerySchema>;

/** What a search form has in it, less whatever is blank or half typed, as a URL's query. */
export function spoolSearchOf(form: SpoolFilter): Record<string, string> {
  const day = daySchema.safeParse(form.day).data;
  const fields = Object.entries({ ...form, day, pilot: form.pilot?.trim() });
  return Object.fromEntries(fields.flatMap(([key, value]) => (value ? [[key, value]] : [])));
}

/** A page of what was found, and what a search form needs: the whole library's choices. */
export const spoolListSchema = listOf(spoolEntrySchema).extend({
  maps: z.array(titledSchema),
  scenarios: z.array(titledSchema),
  timeZone: z.string(),
});
export type SpoolList = z.infer<typeof spoolListSchema>;

export const uploadQuerySchema = z.object({
  /** The name that it is listed under, and that a fault is reported under. */
  file: z.string().trim().min(1).max(255).default('upload.spl'),
});
export type UploadQuery = z.infer<typeof uploadQuerySchema>;

export const uploadReceiptSchema = z.object({
  /** `known` when the library has that very file, and `restored` when it had pruned it. */
  outcome: z.enum(['added', 'known', 'restored']),
  entry: spoolEntrySchema,
});
export type UploadReceipt = z.infer<typeof uploadReceiptSchema>;

const DAYS_FAULT = `expected a whole number of days, from 1 to ${MAX_KEEP_DAYS}`;
export const keepDaysSchema = z.int(DAYS_FAULT).min(1, DAYS_FAULT).max(MAX_KEEP_DAYS, DAYS_FAULT);

/** Null keeps everything. */
export const retentionSchema = z.object({ keepDays: keepDaysSchema.nullable() });
export type Retention = z.infer<typeof retentionSchema>;

const amountSchema = z.object({ count: z.number(), bytes: z.number() });
export type Amount = z.infer<typeof amountSchema>;

export const holdingsSchema = retentionSchema.extend({
  spools: amountSchema,
  pinned: amountSchema,
});
export type Holdings = z.infer<typeof holdingsSchema>;

export const pruningQuerySchema = z.object({ keepDays: z.coerce.number().pipe(keepDaysSchema) });
export type PruningQuery = z.infer<typeof pruningQuerySchema>;

/** What a retention setting would remove today: whatever is unpinned and from before a day. */
export const pruningSchema = z.object({
  firstDayKept: daySchema,
  spools: amountSchema,
  tapes: amountSchema,
});
export type Pruning = z.infer<typeof pruningSchema>;
