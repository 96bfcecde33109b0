// The venue's content packs, as the console lists and changes them.
import { z } from 'zod';
import { sha256Schema } from '../assets/card';
import { apiErrorSchema, idSchema, listOf } from './common';

export const MAX_STORED_PACKS = 50;

export const packFileSchema = z.object({
  /** In lower case, without folders. */
  file: z.string(),
  bytes: z.number(),
  /** `shipped`, or the title of the pack beneath whose file it replaces. Null for one that it adds. */
  overrides: z.string().nullable(),
});

export const storedPackSchema = z.object({
  /** A newer version keeps it, and with it its place among the packs. */
  id: idSchema,
  name: z.string(),
  title: z.string(),
  description: z.string(),
  hash: sha256Schema,
  isOn: z.boolean(),
  uploadedAt: z.iso.datetime(),
  /** Of its zip. */
  bytes: z.number(),
  files: z.array(packFileSchema),
  /** Why it is left out of the content although it is on. Otherwise empty. */
  problems: z.array(apiErrorSchema),
});
export type StoredPack = z.infer<typeof storedPackSchema>;

/** From the lowest: each lies over those before it. */
export const storedPacksSchema = listOf(storedPackSchema);
export type StoredPacks = z.infer<typeof storedPacksSchema>;

export const packUploadQuerySchema = z.object({
  /** The zip's own name, which a fault of the zip is reported under. */
  file: z.string().trim().min(1).max(255).default('pack.zip'),
});
export type PackUploadQuery = z.infer<typeof packUploadQuerySchema>;

export const packReceiptSchema = z.object({
  /** `replaced` when there was a pack of that name, and `known` when it was that very pack. */
  outcome: z.enum(['added', 'replaced', 'known']),
  pack: storedPackSchema,
  /** What is odd about it, and no reason to refuse it. */
  warnings: z.array(apiErrorSchema),
});
export type PackReceipt = z.infer<typeof packReceiptSchema>;

export const packSwitchSchema = z.object({ isOn: z.boolean() });
export type PackSwitch = z.infer<typeof packSwitchSchema>;

/** The body of a 400 for a faulty pack, and of a 409 for a change that would break something else. */
export const packRefusalSchema = apiErrorSchema.extend({
  /** Each one's message begins with its file and line, where it has them. */
  problems: z.array(apiErrorSchema),
});
export type PackRefusal = z.infer<typeof packRefusalSchema>;
