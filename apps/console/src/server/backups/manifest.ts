// What a backup holds. It is a gzipped tar: the manifest first, and then the files that it lists.
import { InputError } from '@podbay/formats';
import { z } from 'zod';
import { CONTENT_FOLDER, DATABASE_FILE } from '../core/data-folder';

/** Version 1 had no content folder. */
export const BACKUP_VERSION = 2;
export const MANIFEST_FILE = 'manifest.json';
export const PLAN_FILE = 'nightly.json';
/** The data folder's other files that a backup takes, when they are there. */
export const LOOSE_FILES = ['last.spl', 'last.egg', PLAN_FILE] as const;

const CONTENT_FILE = new RegExp(`^${CONTENT_FOLDER}/[0-9a-f]{64}$`);

const versionSchema = z.object({ podbayBackup: z.int().positive() });

const manifestSchema = versionSchema.extend({
  /** The release that wrote it. */
  podbay: z.string(),
  takenAt: z.iso.datetime(),
  files: z
    .array(
      z.object({
        name: z.enum([DATABASE_FILE, ...LOOSE_FILES]).or(z.string().regex(CONTENT_FILE)),
        bytes: z.int().nonnegative(),
        sha256: z.string(),
      }),
    )
    .refine((files) => files.some(({ name }) => name === DATABASE_FILE)),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** @throws InputError */
export function readManifest(text: string, file: string): Manifest {
  const json = jsonIn(text);
  const version = versionSchema.safeParse(json).data?.podbayBackup;
  if (version === undefined) throw new InputError('this is not a Podbay backup', { file });
  if (version > BACKUP_VERSION) {
    throw new InputError(
      `a newer Podbay made this backup (format ${version}, and this one reads ${BACKUP_VERSION}); update Podbay`,
      { file },
    );
  }
  const { data } = manifestSchema.safeParse(json);
  if (!data) throw new InputError('the backup is damaged: its manifest is wrong', { file });
  return data;
}

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
