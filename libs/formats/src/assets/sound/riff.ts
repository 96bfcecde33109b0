// The chunks of a RIFF file, as real files have them: padded or not, and sometimes cut short.
import { strToU8 } from 'fflate';

const HEADER_BYTES = 8;
/** A real file has a few dozen. */
const MAX_CHUNKS = 1000;

/** What a RIFF file says that it holds, such as `WAVE`, and its chunks. Null for any other file. */
export function readRiff(
  bytes: Uint8Array,
): { form: string; chunks: Map<string, Uint8Array> } | null {
  if (!['RIFF', 'RF64'].includes(idAt(bytes, 0))) return null;
  // The size in its header is often wrong.
  return { form: idAt(bytes, HEADER_BYTES), chunks: chunksOf(bytes.subarray(HEADER_BYTES + 4)) };
}

/** The first chunk with each id. A list goes by its own kind, such as `INFO`, and holds more. */
export function chunksOf(bytes: Uint8Array): Map<string, Uint8Array> {
  const chunks = new Map<string, Uint8Array>();
  for (let at = 0, count = 0; isHeaderAt(bytes, at) && count < MAX_CHUNKS; count++) {
    const [start, end] = [at + HEADER_BYTES, endOf(bytes, at)];
    const isList = idAt(bytes, at) === 'LIST';
    const id = idAt(bytes, isList ? start : at);
    if (!chunks.has(id)) chunks.set(id, bytes.subarray(isList ? start + 4 : start, end));
    at = (end - start) % 2 === 1 && isPaddingAt(bytes, end) ? end + 1 : end;
  }
  return chunks;
}

/** A chunk of an odd size is padded unless it is said not to be. */
export function writeChunk(id: string, parts: readonly Uint8Array[], isPadded = true): Uint8Array {
  const size = parts.reduce((sum, { length }) => sum + length, 0);
  const chunk = new Uint8Array(HEADER_BYTES + size + (isPadded ? size % 2 : 0));
  chunk.set(latin1Bytes(id));
  viewOf(chunk).setUint32(4, size, true);
  let at = HEADER_BYTES;
  for (const part of parts) {
    chunk.set(part, at);
    at += part.length;
  }
  return chunk;
}

export function latin1Bytes(text: string): Uint8Array {
  return strToU8(text, true);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function idAt(bytes: Uint8Array, at: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + 4));
}

function isHeaderAt(bytes: Uint8Array, at: number): boolean {
  return at + HEADER_BYTES <= bytes.length && /^[ -~]{4}$/.test(idAt(bytes, at));
}

function endOf(bytes: Uint8Array, at: number): number {
  return at + HEADER_BYTES + viewOf(bytes).getUint32(at + 4, true);
}

/** Padding may be any byte, so what tells is where the next chunk seems to start. */
function isPaddingAt(bytes: Uint8Array, at: number): boolean {
  if (!isHeaderAt(bytes, at)) return true;
  return endOf(bytes, at) > bytes.length && isHeaderAt(bytes, at + 1);
}
