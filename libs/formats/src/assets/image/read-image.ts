// Reads an image in whichever format its bytes are, whatever it is called.
import { decodeTga } from '@lunapaint/tga-codec';
import { decode as decodeJpeg } from 'jpeg-js';
import { InputError } from '../../input-error';
import { foreignFormatOf } from '../foreign';
import { MAX_IMAGE_SIDE, type Bitmap } from './image';
import { checkSize, imageFormatOf, type ImageFormat } from './image-format';
import { readPcx } from './read-pcx';
import { readPng } from './read-png';

/** @throws InputError */
export async function readImage(bytes: Uint8Array, file: string): Promise<Bitmap> {
  const format = imageFormatOf(bytes);
  if (!format) {
    const reason = foreignFormatOf(bytes, file) ?? 'expected a PNG, JPEG, TGA or PCX image';
    throw new InputError(bytes.length === 0 ? 'this file is empty' : reason, { file });
  }
  if (format === 'PCX') return readPcx(bytes, file);
  if (format !== 'TGA') return readWebImage(bytes, file);
  return readTga(bytes, file).catch((error: unknown) => refuse(error, format, file));
}

/** PNG and JPEG, which are all that a glTF holds, need no waiting for. @throws InputError */
export function readWebImage(bytes: Uint8Array, file: string): Bitmap {
  const format = imageFormatOf(bytes);
  if (format !== 'PNG' && format !== 'JPEG') {
    throw new InputError('expected a PNG or JPEG image', { file });
  }
  try {
    return (format === 'PNG' ? readPng : readJpeg)(bytes, file);
  } catch (error) {
    return refuse(error, format, file);
  }
}

/** The libraries refuse with plain errors, and find the end of a file by reading past it. */
function refuse(error: unknown, format: ImageFormat, file: string): never {
  if (error instanceof InputError || !(error instanceof Error)) throw error;
  const cause = error instanceof RangeError ? 'it is cut short' : error.message;
  throw new InputError(`this ${format} image cannot be read: ${cause}`, { file });
}

function readJpeg(bytes: Uint8Array, file: string): Bitmap {
  const maxResolutionInMP = MAX_IMAGE_SIDE ** 2 / 1e6;
  const { width, height, data } = decodeJpeg(bytes, { useTArray: true, maxResolutionInMP });
  checkSize(width, height, file);
  return { width, height, rgba: data };
}

async function readTga(bytes: Uint8Array, file: string): Promise<Bitmap> {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [header.getUint16(12, true), header.getUint16(14, true)];
  checkSize(width, height, file);
  const hasPalette = header.getUint8(1) === 1;
  const isIndexed = header.getUint8(2) % 8 === 1;
  const isPlain = header.getUint16(3, true) === 0 && header.getUint8(16) === 8;
  // The library would take any of the others for a plain one, and give the wrong colours.
  if (hasPalette !== isIndexed || (hasPalette && !isPlain)) {
    throw new Error('its palette is of an unusual kind; save it in 24 or 32 bits');
  }
  const { image } = await decodeTga(bytes, { detectAmbiguousAlphaChannel: true });
  return { width, height, rgba: image.data };
}
