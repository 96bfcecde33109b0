// Tells the formats of image apart, and refuses a size before any room is made for it.
import { InputError } from '../../input-error';
import { hasMark } from '../signature';
import { MAX_IMAGE_SIDE } from './image';

export type ImageFormat = 'PNG' | 'JPEG' | 'PCX' | 'TGA';

export const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';

/** PCX has one byte of magic and TGA has none, so those are known by a header that makes sense. */
export function imageFormatOf(bytes: Uint8Array): ImageFormat | undefined {
  const isAmong = (offset: number, ...values: number[]): boolean =>
    values.includes(bytes[offset] ?? NaN);
  if (hasMark(bytes, PNG_SIGNATURE)) return 'PNG';
  if (hasMark(bytes, '\xff\xd8\xff')) return 'JPEG';
  if (isAmong(0, 10) && isAmong(1, 0, 2, 3, 4, 5) && isAmong(2, 0, 1) && isAmong(3, 1, 2, 4, 8)) {
    return 'PCX';
  }
  const isTga = isAmong(1, 0, 1) && isAmong(2, 1, 2, 3, 9, 10, 11);
  return isTga && isAmong(16, 8, 15, 16, 24, 32) ? 'TGA' : undefined;
}

/** @throws InputError */
export function checkSize(width: number, height: number, file: string): void {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_IMAGE_SIDE) return;
  const expected = `expected an image of 1 to ${MAX_IMAGE_SIDE} pixels each way`;
  throw new InputError(`${expected}, found ${width}×${height}`, { file });
}
