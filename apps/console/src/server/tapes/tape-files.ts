// The data folder's `tapes`: each finished tape as `12.mp4`, and the parts of one that is being
// made under `12.work`. A file has its name only once it is whole.
import { BadRequestException, Injectable, PayloadTooLargeException } from '@nestjs/common';
import { ENCODERS, MAX_TAPE_BYTES, type Encoder } from '@podbay/formats';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { newSecret } from '../access/secrets';
import { TAPES_FOLDER } from '../core/data-folder';
import { ConsoleOptions } from '../core/options';

/** What a file of each format has near its start. */
const SIGNATURES: Record<Encoder, { offset: number; bytes: Buffer }> = {
  mp4: { offset: 4, bytes: Buffer.from('ftyp') },
  webm: { offset: 0, bytes: Buffer.from('1a45dfa3', 'hex') },
};

/** One station's work on one tape. Parts fit together only if their recipe is the same. */
export interface Take {
  tapeId: number;
  format: Encoder;
  recipe: string;
}

/** An upload that is whole and on the disk, under a name that nothing reads. */
export interface Upload {
  bytes: number;
  keepAs(name: string): Promise<void>;
  discard(): Promise<void>;
}

export const tapeFileOf = (tapeId: number, format: Encoder): string => `${tapeId}.${format}`;
export const partFileOf = (take: Take, part: number): string => join(partsOf(take), String(part));
const workOf = (tapeId: number): string => `${tapeId}.work`;
const partsOf = ({ tapeId, recipe }: Take): string => join(workOf(tapeId), recipe);

@Injectable()
export class TapeFiles {
  readonly folder: string;

  constructor({ dataDir }: ConsoleOptions) {
    this.folder = resolve(dataDir, TAPES_FOLDER);
  }

  /** The sizes of the parts that have been kept, which have no gaps. */
  async partSizes(take: Take): Promise<number[]> {
    const folder = join(this.folder, partsOf(take));
    const names = await namesIn(folder);
    return Promise.all(names.map(async (name) => (await stat(join(folder, name))).size));
  }

  async receive({ tapeId, format }: Take, body: Readable, maxBytes: number): Promise<Upload> {
    const path = join(this.folder, workOf(tapeId), `${newSecret(8)}.upload`);
    const discard = (): Promise<void> => rm(path, { force: true });
    const keepAs = async (name: string): Promise<void> => {
      await mkdir(dirname(join(this.folder, name)), { recursive: true });
      await rename(path, join(this.folder, name));
    };
    await mkdir(dirname(path), { recursive: true });
    try {
      return { bytes: await writeVideo(path, format, body, maxBytes), keepAs, discard };
    } catch (error) {
      await discard();
      // A station drops its upload for a debrief, and that is no fault of the console's.
      const wasDropped = (error as NodeJS.ErrnoException).code === 'ECONNRESET';
      throw wasDropped ? new BadRequestException('The upload was cut short.') : error;
    }
  }

  removeWork(tapeId: number): Promise<void> {
    return this.remove([workOf(tapeId)]);
  }

  removeAll(tapeId: number): Promise<void> {
    return this.remove([workOf(tapeId), ...ENCODERS.map((format) => tapeFileOf(tapeId, format))]);
  }

  /** The ids of the tapes that have anything here. */
  async tapeIds(): Promise<Set<number>> {
    const ids = (await namesIn(this.folder)).map((name) => /^(\d+)\./.exec(name)?.[1]);
    return new Set(ids.filter((id) => id !== undefined).map(Number));
  }

  private async remove(names: string[]): Promise<void> {
    for (const name of names) await rm(join(this.folder, name), { recursive: true, force: true });
  }
}

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
}

async function writeVideo(
  path: string,
  format: Encoder,
  body: Readable,
  maxBytes: number,
): Promise<number> {
  const file = await open(path, 'w+');
  try {
    let bytes = 0;
    for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > maxBytes) break;
      await file.appendFile(chunk);
    }
    if (bytes > maxBytes) {
      // The rest is read and dropped, so that the sender is there to hear why.
      body.resume();
      throw new PayloadTooLargeException(
        `The tape is over the limit of ${MAX_TAPE_BYTES / 1e6} MB.`,
      );
    }
    const signature = SIGNATURES[format];
    const start = Buffer.alloc(signature.bytes.length);
    await file.read(start, 0, start.length, signature.offset);
    if (!start.equals(signature.bytes)) {
      throw new BadRequestException(`The body is not a video/${format} file.`);
    }
    await file.sync();
    return bytes;
  } finally {
    await file.close();
  }
}
