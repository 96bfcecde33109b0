// Backups: the nightly plan, the files that the console keeps, and what a restore answers.
import { z } from 'zod';

export const BACKUP_SUFFIX = '.tar.gz';
export const MAX_NIGHTS_KEPT = 365;

export const nightlyPlanSchema = z.object({
  isOn: z.boolean(),
  /** On the venue's clock. */
  time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'expected a time of day, such as 04:00'),
  keepCount: z.int().min(1).max(MAX_NIGHTS_KEPT),
  /** On the console's machine. Null for `backups` in the data folder. */
  folder: z.string().trim().min(1).max(1024).nullable(),
});
export type NightlyPlan = z.infer<typeof nightlyPlanSchema>;

export const DEFAULT_NIGHTLY_PLAN: NightlyPlan = {
  isOn: true,
  time: '04:00',
  keepCount: 7,
  folder: null,
};

export const backupSchema = z.object({
  name: z.string(),
  /** Only nightly ones are rotated. `other` is any archive that somebody put in the folder. */
  kind: z.enum(['nightly', 'manual', 'update', 'other']),
  writtenAt: z.iso.datetime(),
  bytes: z.number(),
});
export type Backup = z.infer<typeof backupSchema>;

export const backupsSchema = z.object({
  /** Newest first. */
  items: z.array(backupSchema),
  total: z.number(),
  plan: nightlyPlanSchema,
  /** Where new ones go. */
  folder: z.string(),
  /** Whether one failed disk would take both the data and its backups. */
  isOnDataDisk: z.boolean(),
  /** Null while nightly backups are off. */
  nextAt: z.iso.datetime().nullable(),
  /** Why the last nightly one was not taken, until one is. */
  fault: z.string().nullable(),
});
export type Backups = z.infer<typeof backupsSchema>;

export const restoredSchema = z.object({
  takenAt: z.iso.datetime(),
  pilots: z.number(),
  missions: z.number(),
  spools: z.number(),
});
export type Restored = z.infer<typeof restoredSchema>;
