// How large a spool may be. It is checked before any of it is inflated, on a console or in a browser.
import { formatLimit } from '../text';
import { MAX_NUMBERS_PER_BYTE } from '../wire/coding/range-coder';
import { TICKS_PER_SECOND } from '../wire/packets';

/** 64 mechs for four hours make about 85 MB, and made 230 MB in version 1. */
export const MAX_SPOOL_BYTES = 320 * 1024 * 1024;
/** Inflated. All the content that ships is under 1 MB. */
export const MAX_CONTENT_BYTES = 16 * 1024 * 1024;
/** Unpacked, with each number taken as a byte. Five seconds of 64 mechs are under 0.4 MB. */
export const MAX_BLOCK_BYTES = 4 * 1024 * 1024;
/** Of all the blocks together. A real spool's is about 8, and none is written with more. */
export const MAX_INFLATION = MAX_NUMBERS_PER_BYTE;
/** Three times the longest mission, which is four hours with any time added in flight. */
export const MAX_SPOOL_HOURS = 12;
export const MAX_SPOOL_TICKS = MAX_SPOOL_HOURS * 3600 * TICKS_PER_SECOND;
/** A block takes two records, and lasts five seconds unless a restart cuts it short. */
export const MAX_SPOOL_RECORDS = 100_000;

/** Which limit a spool with these parts is over, if any. */
export function excessOf(
  content: Uint8Array,
  blocks: readonly Uint8Array[],
  unpackedSizeOf: (block: Uint8Array) => number,
): string | undefined {
  if (inflatedSizeOf(content) > MAX_CONTENT_BYTES) {
    return `its content unpacks to over ${formatLimit(MAX_CONTENT_BYTES)}`;
  }
  if (blocks.some((block) => unpackedSizeOf(block) > MAX_BLOCK_BYTES)) {
    return `a block of it unpacks to over ${formatLimit(MAX_BLOCK_BYTES)}`;
  }
  const spare = blocks.reduce(
    (sum, block) => sum + block.length * MAX_INFLATION - unpackedSizeOf(block),
    MAX_BLOCK_BYTES,
  );
  return spare < 0 ? `it unpacks to over ${MAX_INFLATION} times its size` : undefined;
}

/** A gzip ends with this, and `gunzipSync` makes no more of it than that, whether or not it is true. */
export function inflatedSizeOf(gzip: Uint8Array): number {
  if (gzip.length < 4) return 0;
  return new DataView(gzip.buffer, gzip.byteOffset).getUint32(gzip.length - 4, true);
}
