// The data folder's `content`: packs' zips, their texts and their assets, each under its SHA-256.
// A file has its name only once it is whole and on the disk, and is believed only while it fits it.
import { sha256Schema, type ContentFiles } from '@podbay/formats';
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import {
  copyFile,
  link,
  mkdir,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CONTENT_FOLDER } from '../core/data-folder';
import { syncFolder } from '../database/syncer';

/** Whole and on the disk, under a name that nothing reads. */
export interface Incoming {
  sha256: string;
  bytes: number;
  keep(): Promise<void>;
  /** It does nothing once the file is kept. */
  discard(): Promise<void>;
}

export type Condition = 'sound' | 'missing' | 'damaged';

const INCOMING_PREFIX = 'incoming-';

const isHash = (name: string): boolean => sha256Schema.safeParse(name).success;

export class ContentFolder {
  readonly path: string;
  /** A file is hashed again only if it has been touched since. */
  private readonly examined = new Map<string, { stamp: string; found: Promise<Condition> }>();

  constructor(dataDir: string) {
    this.path = resolve(dataDir, CONTENT_FOLDER);
  }

  async hashes(): Promise<string[]> {
    return (await this.names()).filter(isHash);
  }

  async totalBytes(): Promise<number> {
    let bytes = 0;
    for (const sha256 of await this.hashes()) {
      bytes += (await stat(join(this.path, sha256)).catch(unlessMissing))?.size ?? 0;
    }
    return bytes;
  }

  /** Gives another folder each file that it lacks. One that is swept meanwhile is passed over. */
  async copyTo(other: ContentFolder, signal?: AbortSignal): Promise<void> {
    const held = new Set(await other.hashes());
    for (const sha256 of (await this.hashes()).filter((each) => !held.has(each))) {
      signal?.throwIfAborted();
      await mkdir(other.path, { recursive: true });
      const [from, to] = [join(this.path, sha256), join(other.path, sha256)];
      // A second name takes no room, and no file here is ever written twice. Some disks have none.
      await link(from, to).catch(() => copyFile(from, to).catch(unlessMissing));
    }
  }

  async examine(sha256: string): Promise<Condition> {
    const file = isHash(sha256) && (await stat(join(this.path, sha256)).catch(() => null));
    if (!file) return 'missing';
    const stamp = [file.ino, file.size, file.mtimeMs].join();
    const known = this.examined.get(sha256);
    const { found } = known?.stamp === stamp ? known : { found: this.compare(sha256) };
    this.examined.set(sha256, { stamp, found });
    return found;
  }

  /** Null unless it is sound. */
  async read(sha256: string): Promise<Uint8Array | null> {
    if ((await this.examine(sha256)) !== 'sound') return null;
    return readFile(join(this.path, sha256)).catch(() => null);
  }

  /** A pack's files, with a card in place of each asset. Null unless they are sound. */
  async readText(sha256: string): Promise<ContentFiles | null> {
    const bytes = await this.read(sha256);
    return bytes && (JSON.parse(new TextDecoder().decode(bytes)) as ContentFiles);
  }

  /** It passes over a text that is not sound. */
  async layOver(beneath: ContentFiles, texts: readonly string[]): Promise<ContentFiles> {
    const files = { ...beneath };
    for (const sha256 of texts) Object.assign(files, await this.readText(sha256));
    return files;
  }

  async receive(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<Incoming> {
    await mkdir(this.path, { recursive: true });
    const path = join(this.path, INCOMING_PREFIX + randomUUID());
    const discard = (): Promise<void> => rm(path, { force: true });
    const hash = createHash('sha256');
    let bytes = 0;
    async function* counted(): AsyncGenerator<Uint8Array> {
      for await (const chunk of chunks) {
        hash.update(chunk);
        bytes += chunk.length;
        yield chunk;
      }
    }
    try {
      await writeFile(path, counted(), { flush: true });
    } catch (error) {
      await discard();
      throw error;
    }
    const sha256 = hash.digest('hex');
    const keep = async (): Promise<void> => {
      await rename(path, join(this.path, sha256));
      await syncFolder(this.path);
    };
    return { sha256, bytes, keep, discard };
  }

  async remove(sha256: string): Promise<void> {
    this.examined.delete(sha256);
    await rm(join(this.path, sha256), { force: true });
  }

  /** What a kill left half written. Call it while nothing is being received. */
  async discardIncoming(): Promise<void> {
    for (const name of await this.names()) {
      if (name.startsWith(INCOMING_PREFIX)) await rm(join(this.path, name), { force: true });
    }
  }

  private async compare(sha256: string): Promise<Condition> {
    const hash = createHash('sha256');
    try {
      await pipeline(createReadStream(join(this.path, sha256)), hash);
    } catch {
      // That may pass, and says nothing of what the file holds.
      this.examined.delete(sha256);
      return 'missing';
    }
    return hash.digest('hex') === sha256 ? 'sound' : 'damaged';
  }

  private async names(): Promise<string[]> {
    return (await readdir(this.path).catch(unlessMissing)) ?? [];
  }
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}
