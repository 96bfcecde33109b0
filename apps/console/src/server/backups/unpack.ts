// Unpacks a backup as it streams in, and holds it to its manifest. A file is written only under a
// name that the manifest's schema allows, so no path in an archive ever reaches the disk.
import { InputError } from '@podbay/formats';
import { createHash, type Hash } from 'node:crypto';
import { appendFile, mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { Parser, type ReadEntry } from 'tar';
import { MANIFEST_FILE, readManifest, type Manifest } from './manifest';
import { assertRoom, type BackupWatch } from './workspace';

/** Spools hardly pack at all, and a bomb of zeros packs to about a thousandth. */
export const MAX_UNPACKED_RATIO = 250;
/** For all that is not a listed file: the manifest, the headers and the padding. */
const MAX_WRAPPING_BYTES = 128 * 1024 * 1024;
/** So much may be unpacked at any ratio. */
const SLACK_BYTES = 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;
const GZIP_HEADER_BYTES = 10;

/** @throws InputError, and the folder may then hold some of the files. */
export async function unpack(
  source: Readable,
  file: string,
  folder: string,
  { signal, onProgress }: BackupWatch = {},
): Promise<Manifest> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  const contents = new Contents(file);
  const save = async (chunks: AsyncIterable<Buffer>): Promise<void> => {
    let unpackedBytes = 0;
    for await (const chunk of chunks) {
      unpackedBytes += chunk.length;
      const hadManifest = contents.manifest !== undefined;
      const pieces = contents.read(chunk);
      if (
        unpackedBytes > MAX_WRAPPING_BYTES + contents.fileBytes ||
        unpackedBytes > SLACK_BYTES + MAX_UNPACKED_RATIO * gunzip.bytesWritten
      ) {
        throw new InputError('it unpacks to far more than a backup of its size can', { file });
      }
      if (!hadManifest && contents.manifest) await assertRoom(folder, contents.listedBytes, file);
      for (const [name, bytes] of pieces) {
        const path = join(folder, name);
        if (bytes.length === 0) await mkdir(dirname(path), { recursive: true });
        await appendFile(path, bytes);
      }
      onProgress?.(`Unpacking: ${Math.floor((100 * contents.fileBytes) / contents.listedBytes)}%`);
    }
  };
  // A refusal is kept here, since the pipeline reports only that its reader stopped.
  let refusal: unknown;
  let saving = Promise.resolve();
  try {
    const keep = (error: unknown): Promise<never> => Promise.reject((refusal = error));
    await pipeline(source, gunzip, (chunks) => (saving = save(chunks).catch(keep)), { signal });
  } catch (error) {
    const cause = refusal ?? error;
    // The pipeline does not wait for writes under way, and they would upset the folder's removal.
    await Promise.allSettled([saving]);
    const { code = '' } = cause as NodeJS.ErrnoException;
    if (!code.startsWith('Z_')) throw cause;
    if (gunzip.bytesWritten < GZIP_HEADER_BYTES) throw contents.stranger();
    throw contents.damage(code === 'Z_BUF_ERROR' ? 'it is cut short' : 'its bytes have changed');
  }
  return contents.whole();
}

/** Follows a tar, chunk by chunk. */
class Contents {
  manifest: Manifest | undefined;
  /** Of the listed files, so far. */
  fileBytes = 0;
  listedBytes = Infinity;
  private readonly sizes = new Map<string, number>();
  /** A tar inside a second layer of compression is no backup. */
  private readonly parser = new Parser({ strict: true, maxDecompressionRatio: 1, zstd: false });
  private readonly hashes = new Map<string, Hash>();
  private readonly pieces: [name: string, bytes: Buffer][] = [];

  constructor(private readonly file: string) {
    this.parser.on('entry', (entry: ReadEntry) => this.open(entry));
    this.parser.on('error', () => {
      throw this.manifest ? this.damage('its bytes have changed') : this.stranger();
    });
  }

  /** Gives the pieces of files that the chunk holds. The parser calls back before it returns. */
  read(chunk: Buffer): [name: string, bytes: Buffer][] {
    this.parser.write(chunk);
    return this.pieces.splice(0);
  }

  whole(): Manifest {
    if (!this.manifest) throw this.stranger();
    for (const { name, sha256 } of this.manifest.files) {
      const found = this.hashes.get(name)?.copy().digest('hex');
      if (found === undefined) throw this.damage(`${name} is missing`);
      if (found !== sha256) throw this.damage(`${name} does not match its checksum`);
    }
    return this.manifest;
  }

  damage(cause: string): InputError {
    return new InputError(`the backup is damaged: ${cause}`, { file: this.file });
  }

  stranger(): InputError {
    return new InputError('this is not a Podbay backup', { file: this.file });
  }

  private open(entry: ReadEntry): void {
    if (!this.manifest) return this.openManifest(entry);
    const { path, type, size } = entry;
    if (this.sizes.get(path) !== size || type !== 'File' || this.hashes.has(path)) {
      throw this.damage(`its manifest has no such file as ${JSON.stringify(path.slice(0, 100))}`);
    }
    const hash = createHash('sha256');
    this.hashes.set(path, hash);
    // An empty file has no data, and must be made all the same.
    this.pieces.push([path, Buffer.alloc(0)]);
    entry.on('data', (bytes) => {
      hash.update(bytes);
      this.fileBytes += bytes.length;
      this.pieces.push([path, bytes]);
    });
  }

  private openManifest(entry: ReadEntry): void {
    if (entry.path !== MANIFEST_FILE) throw this.stranger();
    const parts: Buffer[] = [];
    entry.on('end', () => {
      this.manifest = readManifest(String(Buffer.concat(parts)), this.file);
      for (const { name, bytes } of this.manifest.files) this.sizes.set(name, bytes);
      this.listedBytes = this.manifest.files.reduce((sum, { bytes }) => sum + bytes, 0);
    });
    entry.on('data', (bytes) => parts.push(bytes));
  }
}
