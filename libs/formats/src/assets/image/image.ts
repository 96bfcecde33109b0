// An image, whatever file it came from.
import { z } from 'zod';

export interface Bitmap {
  width: number;
  height: number;
  /** From the top row down, in sRGB, and not multiplied by its alpha. */
  rgba: Uint8Array;
}

export const imageFactsSchema = z.object({ width: z.int().positive(), height: z.int().positive() });

export function imageFactsOf({ width, height }: Bitmap): z.infer<typeof imageFactsSchema> {
  return { width, height };
}
