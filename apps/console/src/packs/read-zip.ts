// Reads a pack from a zip, in memory. It walks the zip's directory itself because fflate's `unzipSync`
// checks no sum, and quietly cuts short a file that is larger than its header says.
import { contentNameOf, InputError, MANIFEST_FILE } from '@podbay/formats';
import { isUtf8 } from 'node:buffer';
import { crc32, inflateRawSync } from 'node:zlib';
import { gather, type Listed, type PackEntries } from './entries';

const SIGNATURES = { end: 'PK\x05\x06', end64: 'PK\x06\x06', record: 0x02014b50 };
const METHODS = { stored: 0, deflated: 8 };
/** A field of this value has its real one among the zip64 extras. */
const IN_ZIP64 = 0xffffffff;
/** By the top four bits of a Unix mode. A zip from Windows has none. */
const TYPES: Record<number, Listed['type']> = { 0: 'file', 4: 'folder', 8: 'file', 10: 'link' };

/** It never throws. `source` is the zip's own name. */
export function readPackZip(bytes: Uint8Array, source: string): PackEntries {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return unwrapped(gather(source, listZip(zip)));
}

function* listZip(zip: Buffer): Generator<Listed> {
  const end = zip.lastIndexOf(SIGNATURES.end);
  if (end < 0) {
    const isCut = zip.toString('latin1', 0, 2) === 'PK';
    throw new InputError(isCut ? 'this zip is cut short' : 'this is not a zip, nor a folder');
  }
  try {
    let [count, at] = [zip.readUInt16LE(end + 10), zip.readUInt32LE(end + 16)];
    if (at === IN_ZIP64 || count === 0xffff) {
      const end64 = zip.lastIndexOf(SIGNATURES.end64, end);
      [count, at] = [readUint64(zip, end64 + 32), readUint64(zip, end64 + 48)];
    }
    for (; count > 0; count--) {
      if (zip.readUInt32LE(at) !== SIGNATURES.record) throw new RangeError('No record here');
      yield readRecord(zip, at);
      at += 46 + zip.readUInt16LE(at + 28) + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
    }
  } catch {
    throw new InputError('this zip is damaged');
  }
}

function readRecord(zip: Buffer, at: number): Listed {
  const extrasAt = at + 46 + zip.readUInt16LE(at + 28);
  const name = zip.subarray(at + 46, extrasAt);
  const path = name
    .toString(isUtf8(name) ? 'utf8' : 'latin1')
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');
  const wide = zip64FieldsOf(zip.subarray(extrasAt, extrasAt + zip.readUInt16LE(at + 30)));
  const [size = 0, packedSize = 0, headerAt = 0] = [24, 20, 42]
    .map((offset) => zip.readUInt32LE(at + offset))
    .map((field) => (field === IN_ZIP64 ? (wide.shift() ?? field) : field));
  const isFolder = path === '' || path.endsWith('/');

  const read = (): Uint8Array => {
    const method = zip.readUInt16LE(at + 10);
    if (zip.readUInt16LE(at + 8) & 1) throw new InputError('zip this without a password');
    if (method !== METHODS.stored && method !== METHODS.deflated) {
      throw new InputError('this is packed in an unusual way; zip it with Deflate');
    }
    const bytes = unpack(zip, { headerAt, packedSize, size, method });
    if (bytes?.length === size && crc32(bytes) === zip.readUInt32LE(at + 16)) return bytes;
    throw new InputError('the zip is damaged here, or this is not of the size that it says');
  };
  const type = isFolder ? 'folder' : (TYPES[zip.readUInt32LE(at + 38) >>> 28] ?? 'other');
  return { path, type, size, read };
}

/** A copy, so that nothing keeps the whole zip alive. */
function unpack(
  zip: Buffer,
  {
    headerAt,
    packedSize,
    size,
    method,
  }: Record<'headerAt' | 'packedSize' | 'size' | 'method', number>,
): Uint8Array | undefined {
  // Deflate adds little to what it cannot shrink. More would be work with nothing to show for it.
  if (packedSize > size * 2 + 1024) return undefined;
  try {
    const from = headerAt + 30 + zip.readUInt16LE(headerAt + 26) + zip.readUInt16LE(headerAt + 28);
    const packed = zip.subarray(from, from + packedSize);
    const isStored = method === METHODS.stored || packedSize === 0;
    return new Uint8Array(
      isStored ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 }),
    );
  } catch {
    return undefined;
  }
}

function zip64FieldsOf(extras: Buffer): number[] {
  for (let at = 0; at + 4 <= extras.length; at += 4 + extras.readUInt16LE(at + 2)) {
    if (extras.readUInt16LE(at) !== 1) continue;
    const length = Math.floor(extras.readUInt16LE(at + 2) / 8);
    return Array.from({ length }, (_, index) => readUint64(extras, at + 4 + index * 8));
  }
  return [];
}

function readUint64(bytes: Buffer, at: number): number {
  return Number(bytes.readBigUInt64LE(at));
}

/** Zipping a pack's folder puts that folder round it, which is no part of the pack's paths. */
function unwrapped(entries: PackEntries): PackEntries {
  const { source, files, problems } = entries;
  const [folder = ''] = files[0]?.path.split('/') ?? [];
  const prefix = `${folder}/`;
  const isOwn =
    contentNameOf(source) === contentNameOf(`${folder}.zip`) ||
    files.some(({ path }) => path.toLowerCase() === prefix.toLowerCase() + MANIFEST_FILE);
  const isPlain = /^[^.]/.test(folder) && !folder.includes(':');
  if (!isOwn || !isPlain || !files.every(({ path }) => path.startsWith(prefix))) return entries;

  const inner = (path: string): string =>
    path.startsWith(prefix) ? path.slice(prefix.length) : path;
  return {
    ...entries,
    files: files.map((file) => ({ ...file, path: inner(file.path) })),
    problems: problems.map((problem) => ({ ...problem, file: inner(problem.file) })),
  };
}
