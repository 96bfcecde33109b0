// The journal: a recording in progress, made to be appended to and to survive being cut anywhere.
// Each record is its length as four bytes, then its bytes. The first holds the mission's files as
// JSON, and each of the rest one of the room's frames, or the files again once they are amended.
import { strFromU8, strToU8 } from 'fflate';
import type { MissionFiles } from '../api/station-link';
import { InputError } from '../input-error';
import { concatBytes } from '../wire/bytes';
import { RoomFrameCodec, type LogFrame } from '../wire/frames';
import { SPOOL_VERSION, type Recording } from './spool';

const LENGTH_BYTES = 4;
/** No frame starts with this. */
const OPENING_BRACE = 0x7b;

/** The record that starts a journal. A later one replaces it. */
export function journalHead(files: MissionFiles): Uint8Array {
  return journalRecord(strToU8(JSON.stringify({ formatVersion: SPOOL_VERSION, files })));
}

export function journalRecord(bytes: Uint8Array): Uint8Array {
  const record = new Uint8Array(LENGTH_BYTES + bytes.length);
  new DataView(record.buffer).setUint32(0, bytes.length, true);
  record.set(bytes, LENGTH_BYTES);
  return record;
}

export interface Journal extends Recording {
  /** The frames of the last block, which give the world as it was left. */
  tail: LogFrame[];
  /** How many bytes are sound. Cut the file here before appending to it. */
  soundLength: number;
}

/** Reads up to the first record that is cut or damaged. @throws InputError with no sound start. */
export function readJournal(bytes: Uint8Array, file: string): Journal {
  const [head, ...records] = splitRecords(bytes);
  let files = head && readHead(head);
  if (!head || !files) throw new InputError('not a journal that this version can read', { file });

  const codec = new RoomFrameCodec();
  const blocks: { startTick: number; parts: Uint8Array[] }[] = [];
  let tail: LogFrame[] = [];
  let soundLength = LENGTH_BYTES + head.length;
  for (const record of records) {
    const read = record[0] === OPENING_BRACE ? readHead(record) : readFrame(codec, record);
    if (!read) break;
    soundLength += LENGTH_BYTES + record.length;
    if ('egg' in read) {
      files = read;
      continue;
    }
    if (read.kind === 'snapshot') {
      blocks.push({ startTick: read.tick, parts: [] });
      tail = [];
    }
    blocks.at(-1)?.parts.push(record);
    tail.push(read);
  }
  if (blocks.length === 0) throw new InputError('the journal ends before the launch', { file });
  const joined = blocks.map(({ startTick, parts }) => ({ startTick, frames: concatBytes(parts) }));
  return { files, blocks: joined, tail, soundLength };
}

function* splitRecords(bytes: Uint8Array): Generator<Uint8Array> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let start = LENGTH_BYTES; start <= bytes.length;) {
    const end = start + view.getUint32(start - LENGTH_BYTES, true);
    if (end > bytes.length) return;
    yield bytes.subarray(start, end);
    start = end + LENGTH_BYTES;
  }
}

function readHead(record: Uint8Array): MissionFiles | undefined {
  try {
    const head = JSON.parse(strFromU8(record)) as { formatVersion: number; files: MissionFiles };
    return head.formatVersion === SPOOL_VERSION ? head.files : undefined;
  } catch {
    return undefined;
  }
}

function readFrame(codec: RoomFrameCodec, record: Uint8Array): LogFrame | undefined {
  try {
    const [frame] = codec.read(record);
    return frame?.kind === 'pong' ? undefined : frame;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
