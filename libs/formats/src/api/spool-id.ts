// How a stored spool is named in routes and commands.
import { z } from 'zod';
import { idSchema } from './common';

/** A mission's spool goes by its mission's number, as 12, and an upload by its own, as `u3`. */
export const spoolIdSchema = z.union(
  [idSchema, z.templateLiteral(['u', idSchema])],
  'expected a mission, such as 12, or an upload, such as u3',
);
export type SpoolId = z.infer<typeof spoolIdSchema>;

/** The same, as a path or a link has it. */
export const spoolIdTextSchema = z
  .string()
  .transform((text) => (/^\d+$/.test(text) ? Number(text) : text))
  .pipe(spoolIdSchema);

/** Null for an upload, which is no mission of this venue's. */
export function missionIdOf(id: SpoolId): number | null {
  return typeof id === 'number' ? id : null;
}

export function spoolName(id: SpoolId): string {
  return typeof id === 'number' ? `Mission ${id}` : `Upload ${id.slice(1)}`;
}
