// Placeholder.
import type { Bitmap } from './image';

export function readImage(bytes: Uint8Array, file: string): Bitmap {
  throw new Error(`${file}: ${bytes.length}`);
}
