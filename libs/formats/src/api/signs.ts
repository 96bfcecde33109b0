// What the sign on top of a pod shows. Anyone in the room can read it, and so anyone may fetch it.
import { z } from 'zod';
import { idSchema } from './common';

export const signSchema = z.object({
  /** The station's. */
  id: idSchema,
  pod: z.string(),
  /** Null while the pod is idle. */
  callsign: z.string().nullable(),
  /** From the launch until a while after the end. */
  standing: z.object({ place: z.number(), score: z.number() }).nullable(),
});
export type Sign = z.infer<typeof signSchema>;
export type SignContent = Omit<Sign, 'id'>;
