// Gives the PNG library only what it reads safely and rightly. It inflates whatever it is given,
// however large, and it misreads interlacing at depths under 8 bits.
import { strToU8, Unzlib, zlibSync } from 'fflate';
import { itemAt } from '../../invariant';
import { concatBytes } from '../../wire/bytes';
import { PNG_SIGNATURE } from './image-format';

export interface Chunk {
  type: string;
  data: Uint8Array;
  /** With its length, type and checksum. */
  whole: Uint8Array;
}

export interface PngHeader {
  width: number;
  height: number;
  depth: number;
  colorType: number;
  isInterlaced: boolean;
}

/** The pixels from (x, y) on, at these steps. */
export interface Pass {
  x: number;
  y: number;
  across: number;
  down: number;
}

const WHOLE: Pass = { x: 0, y: 0, across: 1, down: 1 };
const ADAM7: readonly Pass[] = [
  { x: 0, y: 0, across: 8, down: 8 },
  { x: 4, y: 0, across: 8, down: 8 },
  { x: 0, y: 4, across: 4, down: 8 },
  { x: 2, y: 0, across: 4, down: 4 },
  { x: 0, y: 2, across: 2, down: 4 },
  { x: 1, y: 0, across: 2, down: 2 },
  { x: 0, y: 1, across: 1, down: 2 },
];
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** Deflate can make a thousand times as much of it. */
const INFLATING_STEP_BYTES = 16 * 1024;
const MAX_CHUNKS = 100_000;
const SIGNATURE = strToU8(PNG_SIGNATURE, true);

/** Up to the one that ends the image. */
export function chunksOf(bytes: Uint8Array): Chunk[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE.length; chunks.at(-1)?.type !== 'IEND';) {
    const end = at + 12 + view.getUint32(at);
    if (end > bytes.length) throw new Error('it is cut short');
    if (chunks.length === MAX_CHUNKS) throw new Error(`it has over ${MAX_CHUNKS} chunks`);
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    chunks.push({ type, data: bytes.subarray(at + 8, end - 4), whole: bytes.subarray(at, end) });
    at = end;
  }
  return chunks;
}

export function headerOf(chunks: readonly Chunk[]): PngHeader {
  const { type, data } = itemAt(chunks, 0);
  if (type !== 'IHDR' || data.length !== 13 || !CHANNELS[itemAt(data, 9)]) {
    throw new Error('its header is damaged');
  }
  const view = new DataView(data.buffer, data.byteOffset);
  return {
    width: view.getUint32(0),
    height: view.getUint32(4),
    depth: view.getUint8(8),
    colorType: view.getUint8(9),
    isInterlaced: view.getUint8(12) !== 0,
  };
}

/** Plain PNGs that make the image up between them: usually one, with its checksums as they were. */
export function passesOf(
  chunks: readonly Chunk[],
  header: PngHeader,
): { pass: Pass; png: Uint8Array; hasChecksums: boolean }[] {
  const { width, height, depth, colorType, isInterlaced } = header;
  const passes = (isInterlaced ? ADAM7 : [WHOLE])
    .filter(({ x, y }) => x < width && y < height)
    .map((pass) => {
      const columns = Math.ceil((width - pass.x) / pass.across);
      const rows = Math.ceil((height - pass.y) / pass.down);
      const rowBytes = 1 + Math.ceil((columns * itemAt(CHANNELS, colorType) * depth) / 8);
      return { pass, columns, rows, length: rows * rowBytes };
    });
  const [first, last] = [itemAt(chunks, 0), itemAt(chunks, chunks.length - 1)];
  const packed = chunks.filter(({ type }) => type === 'IDAT');
  const total = passes.reduce((sum, { length }) => sum + length, 0);
  const rows = inflateExactly(concatBytes(packed.map(({ data }) => data)), total);

  if (!isInterlaced || depth >= 8) {
    const png = concatBytes([
      SIGNATURE,
      first.whole,
      ...packed.map(({ whole }) => whole),
      last.whole,
    ]);
    return [{ pass: WHOLE, png, hasChecksums: true }];
  }
  let end = 0;
  return passes.map(({ pass, ...size }) => {
    const own = zlibSync(rows.subarray(end, (end += size.length)), { level: 0 });
    const head = concatBytes([word(size.columns), word(size.rows), [depth, colorType, 0, 0, 0]]);
    const png = concatBytes([SIGNATURE, chunk('IHDR', head), chunk('IDAT', own), last.whole]);
    return { pass, png, hasChecksums: false };
  });
}

function inflateExactly(packed: Uint8Array, length: number): Uint8Array {
  const rows = new Uint8Array(length);
  let filled = 0;
  const inflater = new Unzlib((piece) => {
    if (filled + piece.length > length) throw new Error('it holds more than its header says');
    rows.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < packed.length; at += INFLATING_STEP_BYTES) {
    const end = at + INFLATING_STEP_BYTES;
    inflater.push(packed.subarray(at, end), end >= packed.length);
  }
  if (filled < length) throw new Error('it holds less than its header says');
  return rows;
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  return concatBytes([word(data.length), strToU8(type, true), data, word(0)]);
}

function word(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}
