// Shapes that many routes share.
import { z } from 'zod';
import { callsignFault, isAddress } from '../egg/egg';

export const MAX_PAGE_SIZE = 500;

export const pageQuerySchema = z.object({
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(50),
  offset: z.coerce.number().int().min(0).default(0),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export interface List<T> {
  items: T[];
  total: number;
}

export function listOf<T extends z.ZodType>(
  item: T,
): z.ZodObject<{ items: z.ZodArray<T>; total: z.ZodNumber }> {
  return z.object({ items: z.array(item), total: z.number() });
}

/** Every error's body. A refused file adds where its fault lies. */
export const apiErrorSchema = z.object({
  message: z.string(),
  file: z.string().optional(),
  line: z.number().optional(),
});
export type ApiError = z.infer<typeof apiErrorSchema>;

export const idSchema = z.number().int().positive();
export const instantSchema = z.iso.datetime({ offset: true });
export const labelSchema = z.string().trim().min(1).max(60);

export const callsignSchema = z
  .string()
  .trim()
  .normalize()
  .superRefine((callsign, context) => {
    const fault = callsignFault(callsign);
    if (fault) context.addIssue(fault);
  });

export const addressSchema = z
  .string()
  .trim()
  .refine(isAddress, 'expected an address such as 192.0.2.1:1502');
