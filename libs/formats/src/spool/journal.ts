// The journal: a recording in progress, made to be appended to and to survive being cut anywhere.
// Each record is its length as four bytes, then its bytes. The first holds the mission's files as
// JSON, and each of the rest one of the room's frames, or the files again once they are amended.
import { strFromU8, strToU8 } from 'fflate';
import type { MissionFiles } from '../api/station-link';
import { InputError } from '../input-error';
import { ByteReader, concatBytes } from '../wire/bytes';
import { RoomFrameCodec, type LogFrame } from '../wire/frames';
import { SPOOL_VERSION, type Recording } from './spool';

const LENGTH_BYTES = 4;
/** No frame starts with this. */
const OPENING_BRACE = 0x7b;
const [SNAPSHOT_TAG] = new RoomFrameCodec().write({
  kind: 'snapshot',
  tick: 0,
  roomTick: 0,
  epoch: 0,
  packets: [],
});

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
  const codec = new RoomFrameCodec();
  let tail: LogFrame[] = [];
  const sound = gather(bytes, file, (record) => {
    const frame = readFrame(codec, record);
    if (frame?.kind === 'snapshot') tail = [];
    if (frame) tail.push(frame);
    return frame !== undefined;
  });
  return { ...sound, tail };
}

/** For bytes that are known to be sound. It decodes no frame, and so takes a fraction of the time. */
export function splitJournal(bytes: Uint8Array, file: string): Recording {
  const { files, blocks } = gather(bytes, file, () => true);
  return { files, blocks };
}

function gather(
  bytes: Uint8Array,
  file: string,
  isSound: (frame: Uint8Array) => boolean,
): Omit<Journal, 'tail'> {
  const [head, ...records] = splitRecords(bytes);
  let files = head && readHead(head);
  if (!head || !files) throw new InputError('not a journal that this version can read', { file });

  const blocks: { startTick: number; parts: Uint8Array[] }[] = [];
  let soundLength = LENGTH_BYTES + head.length;
  for (const record of records) {
    if (record[0] === OPENING_BRACE) {
      const amended = readHead(record);
      if (!amended) break;
      files = amended;
    } else {
      if (!isSound(record)) break;
      if (record[0] === SNAPSHOT_TAG) blocks.push({ startTick: tickOf(record), parts: [] });
      blocks.at(-1)?.parts.push(record);
    }
    soundLength += LENGTH_BYTES + record.length;
  }
  if (blocks.length === 0) throw new InputError('the journal ends before the launch', { file });
  const joined = blocks.map(({ startTick, parts }) => ({ startTick, frames: concatBytes(parts) }));
  return { files, blocks: joined, soundLength };
}

/** It follows the frame's tag. */
function tickOf(frame: Uint8Array): number {
  return new ByteReader(frame.subarray(1)).unsigned();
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
