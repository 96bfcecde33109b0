// An image, whatever file it came from.
import { z } from 'zod';
import '../../no-eval';

export const MAX_IMAGE_SIDE = 4096;

export interface Bitmap {
  width: number;
  height: number;
  /** From the top row down, in sRGB, and not multiplied by its alpha. */
  rgba: Uint8Array;
  /** Each pixel's place in the palette of a PCX that has one. */
  indices?: Uint8Array;
}

export const imageFactsSchema = z.object({
  width: z.int().positive(),
  height: z.int().positive(),
  isIndexed: z.literal(true).optional(),
});

export function imageFactsOf({ width, height, indices }: Bitmap): z.infer<typeof imageFactsSchema> {
  return { width, height, ...(indices && { isIndexed: true }) };
}
