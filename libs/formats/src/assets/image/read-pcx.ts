// ZSoft's PCX, the format of the original's gauge art.
import { InputError } from '../../input-error';
import type { Bitmap } from './image';
import { checkSize } from './image-format';

const HEADER_BYTES = 128;
/** One of 256 colours ends the file, after a byte that marks it. A smaller one is in the header. */
const PALETTE = { mark: 12, bytes: 768 };
const RUN = 0xc0;
/** As bits × planes. */
const LAYOUTS = ['1×1', '1×2', '1×3', '1×4', '2×1', '4×1', '8×1', '8×3', '8×4'];
/** These versions of the header have no palette in them. */
const BARE_VERSIONS = [0, 3];
const BLACK_AND_WHITE = Uint8Array.of(0, 0, 0, 255, 255, 255);
const EGA = Uint8Array.from(
  '000 00a 0a0 0aa a00 a0a a50 aaa 555 55f 5f5 5ff f55 f5f ff5 fff'.replaceAll(' ', ''),
  (digit) => 17 * parseInt(digit, 16),
);

interface Header {
  version: number;
  isPacked: boolean;
  width: number;
  height: number;
  bits: number;
  planes: number;
  /** Of one plane of one row, which may be padded past the width. */
  lineBytes: number;
}

/** @throws InputError */
export function readPcx(bytes: Uint8Array, file: string): Bitmap {
  const header = readHeader(bytes, file);
  const { width, height, bits, planes } = header;
  const rgba = new Uint8Array(4 * width * height).fill(255);
  const indices = bits === 8 && planes > 1 ? null : new Uint8Array(width * height);
  const mask = 2 ** bits - 1;

  const end = readLines(bytes, header, file, (line, y, plane) => {
    for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
      const sample = ((line[(x * bits) >> 3] ?? 0) >> (8 - bits - ((x * bits) & 7))) & mask;
      if (indices) indices[pixel] = (indices[pixel] ?? 0) | (sample << plane);
      else rgba[4 * pixel + plane] = sample;
    }
  });
  if (!indices) return { width, height, rgba };

  const palette = bits === 8 ? lastPalette(bytes.subarray(end), file) : firstPalette(bytes, header);
  indices.forEach((index, pixel) => {
    for (let channel = 0; channel < 3; channel++) {
      rgba[4 * pixel + channel] = palette[3 * index + channel] ?? 0;
    }
  });
  return { width, height, rgba, indices };
}

function readHeader(bytes: Uint8Array, file: string): Header {
  if (bytes.length < HEADER_BYTES) throw damaged('it is cut short in its header', file);
  const view = new DataView(bytes.buffer, bytes.byteOffset, HEADER_BYTES);
  const word = (offset: number): number => view.getUint16(offset, true);
  const [width, height] = [word(8) - word(4) + 1, word(10) - word(6) + 1];
  const [bits, planes, lineBytes] = [view.getUint8(3), view.getUint8(65), word(66)];
  checkSize(width, height, file);
  if (!LAYOUTS.includes(`${bits}×${planes}`)) {
    throw damaged(`no PCX has ${planes} planes of ${bits} bits`, file);
  }
  if (8 * lineBytes < width * bits) {
    throw damaged(`its rows of ${lineBytes} bytes cannot hold ${width} pixels`, file);
  }
  const [version, isPacked] = [view.getUint8(1), view.getUint8(2) === 1];
  return { version, isPacked, width, height, bits, planes, lineBytes };
}

/** Gives where the pixels end. Some programs let a run go on from one line into the next. */
function readLines(
  bytes: Uint8Array,
  { isPacked, height, planes, lineBytes }: Header,
  file: string,
  take: (line: Uint8Array, y: number, plane: number) => void,
): number {
  const line = new Uint8Array(lineBytes);
  let [offset, value, repeats] = [HEADER_BYTES, 0, 0];
  for (let y = 0; y < height; y++) {
    const next = (): number => {
      const byte = bytes[offset++];
      if (byte === undefined) throw damaged(`it is cut short in row ${y + 1} of ${height}`, file);
      return byte;
    };
    for (let plane = 0; plane < planes; plane++) {
      for (let at = 0; at < lineBytes; at++, repeats--) {
        while (repeats === 0) {
          const byte = next();
          const isRun = isPacked && byte >= RUN;
          repeats = isRun ? byte - RUN : 1;
          value = isRun ? next() : byte;
        }
        line[at] = value;
      }
      take(line, y, plane);
    }
  }
  return offset;
}

function firstPalette(bytes: Uint8Array, { version, bits, planes }: Header): Uint8Array {
  if (bits * planes === 1) return BLACK_AND_WHITE;
  return BARE_VERSIONS.includes(version) ? EGA : bytes.subarray(16, 64);
}

/** `rest` follows the pixels. Without a palette they are shades of grey. */
function lastPalette(rest: Uint8Array, file: string): Uint8Array {
  // It should end the file, but a file that went through DOS may have been padded since.
  const start = [rest.length - PALETTE.bytes, 1].find((at) => rest[at - 1] === PALETTE.mark);
  if (start === undefined) {
    return Uint8Array.from({ length: PALETTE.bytes }, (_, at) => Math.floor(at / 3));
  }
  if (start + PALETTE.bytes > rest.length) throw damaged('it is cut short in its palette', file);
  return rest.subarray(start, start + PALETTE.bytes);
}

function damaged(cause: string, file: string): InputError {
  return new InputError(`this PCX image cannot be read: ${cause}`, { file });
}
