// Tells a PNG, a JPEG or a WebP by its own bytes, and checks that it is whole. It decodes no pixel.
import { InputError, MAX_LOGO_PIXELS, type BoardLogo } from '@podbay/formats';
import { crc32 } from 'node:zlib';

export type PictureFile = Omit<BoardLogo, 'url'>;
type Size = Pick<PictureFile, 'width' | 'height'>;

/** Each reader gives null, or reads past the end, when the file is damaged. */
const FORMATS = [
  { type: 'image/png', name: 'PNG', opening: /^89504e470d0a1a0a/, sizeOf: pngSize },
  { type: 'image/jpeg', name: 'JPEG', opening: /^ffd8ff/, sizeOf: jpegSize },
  { type: 'image/webp', name: 'WebP', opening: /^52494646.{8}57454250/, sizeOf: webpSize },
] as const;

/** Baseline, extended and progressive: the kinds of frame that browsers draw. */
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2];
const JPEG_SCAN = 0xda;
const JPEG_END = Buffer.of(0xff, 0xd9);

/** @throws InputError */
export function readPictureFile(bytes: Buffer, file: string): PictureFile {
  const format = FORMATS.find(({ opening }) => opening.test(bytes.toString('hex', 0, 12)));
  if (!format) throw new InputError('this is not a PNG, JPEG or WebP picture', { file });
  const size = unlessCutShort(() => format.sizeOf(bytes));
  if (!size?.width || !size.height) {
    throw new InputError(`this ${format.name} is damaged or cut short`, { file });
  }
  if (Math.max(size.width, size.height) > MAX_LOGO_PIXELS) {
    const limit = `the limit is ${MAX_LOGO_PIXELS} a side`;
    throw new InputError(`this is ${size.width} by ${size.height} pixels: ${limit}`, { file });
  }
  return { type: format.type, ...size };
}

function unlessCutShort(read: () => Size | null): Size | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** Each chunk is its length, its name, its data and a checksum. */
function pngSize(bytes: Buffer): Size | null {
  const names: string[] = [];
  for (let at = 8; names.at(-1) !== 'IEND';) {
    const end = at + 8 + bytes.readUInt32BE(at);
    if (bytes.readUInt32BE(end) !== crc32(bytes.subarray(at + 4, end))) return null;
    names.push(bytes.toString('latin1', at + 4, at + 8));
    at = end + 4;
  }
  if (names[0] !== 'IHDR' || !names.includes('IDAT')) return null;
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

/** Up to the first scan, each segment is 0xff, perhaps repeated, then its kind and its length. */
function jpegSize(bytes: Buffer): Size | null {
  let size: Size | null = null;
  for (let at = 2; bytes.readUInt8(at) === 0xff;) {
    const kind = bytes.readUInt8(at + 1);
    if (kind === JPEG_SCAN) return bytes.includes(JPEG_END, at) ? size : null;
    if (JPEG_FRAMES.includes(kind)) {
      size = { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) };
    }
    at += kind === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return null;
}

/** Its first chunk is a lossy picture, a lossless one, or the head of an extended file. */
function webpSize(bytes: Buffer): Size | null {
  if (bytes.readUInt32LE(4) + 8 > bytes.length) return null;
  switch (bytes.toString('latin1', 12, 16)) {
    case 'VP8 ':
      return { width: bytes.readUInt16LE(26) & 0x3fff, height: bytes.readUInt16LE(28) & 0x3fff };
    case 'VP8L': {
      const bits = bytes.readUInt32LE(21);
      return { width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 };
    }
    case 'VP8X':
      return { width: bytes.readUIntLE(24, 3) + 1, height: bytes.readUIntLE(27, 3) + 1 };
    default:
      return null;
  }
}
