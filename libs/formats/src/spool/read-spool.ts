// Opens a spool, whole, cut short or damaged. Blocks are decoded only when they are asked for.
import { hasMcapPrefix, MCAP_MAGIC, McapStreamReader, type TypedMcapRecord } from '@mcap/core';
import { gunzipSync, strFromU8 } from 'fflate';
import { z } from 'zod';
import type { MissionFiles } from '../api/station-link';
import type { ContentFiles } from '../content/content';
import { InputError } from '../input-error';
import { itemAt } from '../invariant';
import type { LogFrame } from '../wire/frames';
import { TICKS_PER_SECOND } from '../wire/packets';
import {
  excessOf,
  inflatedSizeOf,
  MAX_SPOOL_HOURS,
  MAX_SPOOL_RECORDS,
  MAX_SPOOL_TICKS,
} from './limits';
import { BlockUnpacker, unpackedSizeOf } from './packed-blocks';
import { MCAP_NAMES, SPOOL_VERSION } from './spool';
import { Version1Reader } from './version-1/reader';

const TOO_LONG = `it lasts over ${MAX_SPOOL_HOURS} hours`;

export type SpoolFlaw = 'cut' | 'damage';

export interface Spool {
  file: string;
  formatVersion: number;
  /** With one, it holds what came before the cut or the damage. */
  flaw?: SpoolFlaw | undefined;
  files: MissionFiles;
  /** At least one. */
  blocks: SpoolBlock[];
}

export interface SpoolBlock {
  startTick: number;
  /** A snapshot, then batches. @throws InputError */
  read(): LogFrame[];
  /** Decodes so many more of its frames, so that a player need not stop for them all at once. */
  readAhead?(frameCount: number): void;
}

/** @throws InputError when it is no spool, is from a newer version, or has nothing to play. */
export function readSpool(bytes: Uint8Array, file: string): Spool {
  const refuse = (reason: string): InputError => new InputError(reason, { file });
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length === 0) throw refuse('this is not a spool: the file is empty');
  if (bytes.length < MCAP_MAGIC.length || !hasMcapPrefix(view)) {
    throw refuse('this is not a spool; expected a .spl file, as Podbay records them');
  }

  const { records, flaw } = readRecords(bytes);
  const ofType = <T extends TypedMcapRecord['type']>(type: T): (TypedMcapRecord & { type: T })[] =>
    records.filter((record): record is TypedMcapRecord & { type: T } => record.type === type);

  if (ofType('Header').some(({ profile }) => profile !== MCAP_NAMES.profile)) {
    throw refuse("this is not a spool: it is another program's MCAP file");
  }
  const metadata = ofType('Metadata').find(({ name }) => name === MCAP_NAMES.metadata)?.metadata;
  const formatVersion = Number(metadata?.get('formatVersion'));
  if (formatVersion > SPOOL_VERSION) {
    throw refuse(
      `this spool is from a newer Podbay, with format version ${formatVersion}; update Podbay to play it`,
    );
  }

  const [egg, content] = [MCAP_NAMES.egg, MCAP_NAMES.content].map(
    (wanted) => ofType('Attachment').find(({ name }) => name === wanted)?.data,
  );
  const messages = ofType('Message');
  if (!(formatVersion >= 1) || !egg || !content || messages.length === 0) {
    throw refuse(
      flaw === 'cut'
        ? 'this spool is incomplete: it is cut short before its first moment'
        : 'this spool is damaged, and none of it can be played; try another copy',
    );
  }

  const packed = messages.map(({ data }) => data);
  const isTooLong = messages.some(({ logTime }) => tickAt(logTime) > MAX_SPOOL_TICKS);
  const sizeOf = formatVersion === 1 ? inflatedSizeOf : unpackedSizeOf;
  const excess = isTooLong ? TOO_LONG : excessOf(content, packed, sizeOf);
  if (excess) throw refuse(`this spool is too large: ${excess}`);

  const unlessDamaged = <T>(read: () => T): T => {
    try {
      return read();
    } catch (error) {
      throw refuse(`this spool is damaged: ${(error as Error).message}`);
    }
  };
  const files = unlessDamaged(() => ({
    egg: strFromU8(egg),
    content: readContent(content),
  }));
  const unpacker = new BlockUnpacker(packed);
  const unpack = (data: Uint8Array, index: number): LogFrame[] =>
    formatVersion === 1 ? new Version1Reader().read(gunzipSync(data)) : unpacker.read(index);
  const blocks = messages.map(({ logTime, data }, index) => ({
    startTick: tickAt(logTime),
    read: () => unlessDamaged(() => checked(unpack(data, index))),
    ...(formatVersion > 1 && { readAhead: (count: number) => unpacker.readAhead(index, count) }),
  }));
  return { file, formatVersion, flaw, files, blocks };
}

/** The same spool, which decodes each block only once, in order. For a reader that goes to and fro. */
export function keepingBlocks(spool: Spool): Spool {
  const kept: LogFrame[][] = [];
  const read = (index: number): LogFrame[] => {
    while (kept.length <= index) kept.push(itemAt(spool.blocks, kept.length).read());
    return itemAt(kept, index);
  };
  const blocks = spool.blocks.map(({ startTick }, at) => ({ startTick, read: () => read(at) }));
  return { ...spool, blocks };
}

function readRecords(bytes: Uint8Array): { records: TypedMcapRecord[]; flaw?: SpoolFlaw } {
  const reader = new McapStreamReader({ validateCrcs: true });
  const records: TypedMcapRecord[] = [];
  let blockCount = 0;
  reader.append(bytes);
  try {
    for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
      // No checksum covers a record's type, and a reader passes over one that it does not know.
      const isAfterGap = record.type === 'Message' && record.sequence !== blockCount++;
      const isSurplus = record.type === 'Unknown' || records.length === MAX_SPOOL_RECORDS;
      if (isAfterGap || isSurplus) return { records, flaw: 'damage' };
      records.push(record);
    }
  } catch {
    return { records, flaw: 'damage' };
  }
  if (reader.done()) return { records };
  // A record with a damaged length runs past the end too, but then the file ends as it should.
  const ending = bytes.subarray(MCAP_MAGIC.length).subarray(-MCAP_MAGIC.length);
  const hasItsEnd = MCAP_MAGIC.every((byte, index) => ending[index] === byte);
  return { records, flaw: hasItsEnd ? 'damage' : 'cut' };
}

function readContent(data: Uint8Array): ContentFiles {
  const content = z
    .record(z.string(), z.string())
    .safeParse(JSON.parse(strFromU8(gunzipSync(data))));
  if (!content.success) throw new InputError('its content is not a set of text files');
  return content.data;
}

function checked(frames: LogFrame[]): LogFrame[] {
  if (frames[0]?.kind !== 'snapshot') throw new InputError('a block starts with no snapshot');
  // Whatever reads a spool may step through every tick of it.
  if (frames.some(({ tick }) => tick > MAX_SPOOL_TICKS)) throw new InputError(TOO_LONG);
  return frames;
}

function tickAt(nanoseconds: bigint): number {
  return Math.round((Number(nanoseconds) * TICKS_PER_SECOND) / 1e9);
}
