// The files that commands are given.
import { decodeText, formatLimit, InputError, MAX_NOTATION_BYTES } from '@podbay/formats';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { describeFailure } from './failure';

const CHUNK_BYTES = 1024 * 1024;

export function readBytes(file: string, limitBytes: number): Uint8Array {
  let bytes: Uint8Array | undefined;
  try {
    bytes = readUpTo(file, limitBytes);
  } catch (error) {
    throw new InputError(describeFailure(error, file));
  }
  if (bytes) return bytes;
  throw new InputError(`this is too large: the limit is ${formatLimit(limitBytes)}`, { file });
}

export function readText(file: string): string {
  return decodeText(readBytes(file, MAX_NOTATION_BYTES), file);
}

export function writeBytes(file: string, bytes: Uint8Array): void {
  try {
    writeFileAtomic.sync(file, Buffer.from(bytes));
  } catch (error) {
    throw new InputError(`cannot write ${describeFailure(error, file)}`);
  }
}

/** Undefined if there is more. A pipe has no size to ask for, and may never end. */
function readUpTo(file: string, limitBytes: number): Uint8Array | undefined {
  const descriptor = openSync(file, 'r');
  try {
    if (fstatSync(descriptor).size > limitBytes) return undefined;
    const [buffer, chunks] = [Buffer.alloc(CHUNK_BYTES), [] as Buffer[]];
    for (let total = 0; total <= limitBytes;) {
      const count = readSync(descriptor, buffer);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(buffer.subarray(0, count)));
      total += count;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}
