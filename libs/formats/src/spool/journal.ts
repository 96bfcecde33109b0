// The journal: a recording in progress, made to be appended to and to survive a cut or damage anywhere.
// Its first record holds the mission's files as JSON, and each of the rest one of the room's frames,
// or the files again once they are amended.
import { strFromU8, strToU8 } from 'fflate';
import type { MissionFiles } from '../api/station-link';
import { InputError } from '../input-error';
import { ByteReader, concatBytes } from '../wire/bytes';
import { RoomFrameCodec, type LogFrame } from '../wire/frames';
import { findRecords, journalRecord } from './journal-records';
import { SPOOL_VERSION, type Recording } from './spool';
import { isVersion1, Version1Reader } from './version-1/reader';

export { journalRecord };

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

export interface Journal extends Recording {
  /** The frames of the last block, which give the world as it was left. */
  tail: LogFrame[];
  /** Where its last useful record ends. Cut the file here before appending to it. */
  soundLength: number;
  /** Whether anything but its very end is unreadable. A cut end is what a crash leaves. */
  isDamaged: boolean;
}

/**
 * Damage costs the rest of its block, since each frame is coded against those before it.
 * @throws InputError when it has no files, or no block.
 */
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

/** For frames that are known to decode. It decodes none, and so takes a fraction of the time. */
export function splitJournal(bytes: Uint8Array, file: string): Recording {
  const { files, blocks } = gather(bytes, file, () => true);
  return { files, blocks };
}

function gather(
  bytes: Uint8Array,
  file: string,
  isSound: (frame: Uint8Array) => boolean,
): Omit<Journal, 'tail'> {
  const blocks: { startTick: number; parts: Uint8Array[] }[] = [];
  let files: MissionFiles | undefined;
  let soundLength = 0;
  let isDamaged = false;
  /** From any damage until the next snapshot. */
  let isAdrift = false;
  const upgrade = upgrader();

  for (const { bytes: stored, end, isAfterGap } of findRecords(bytes)) {
    if (isAfterGap) isDamaged = isAdrift = true;
    const record = isVersion1(stored) ? upgrade(stored) : stored;
    if (!record) {
      isDamaged = isAdrift = true;
      continue;
    }
    if (record[0] === OPENING_BRACE) {
      files = readHead(record, file);
    } else if (record[0] === SNAPSHOT_TAG && isSound(record)) {
      // Playback passes over a block's first frame, as old news. After a gap it is not.
      blocks.push({ startTick: tickOf(record), parts: isAdrift ? [record, record] : [record] });
      isAdrift = false;
    } else if (record[0] !== SNAPSHOT_TAG && !isAdrift && isSound(record)) {
      blocks.at(-1)?.parts.push(record);
    } else {
      isDamaged = isAdrift = true;
      continue;
    }
    soundLength = end;
  }
  if (blocks.length === 0) throw new InputError('the journal holds nothing of a flight', { file });
  if (!files) throw new InputError("the journal has lost its mission's files", { file });
  const joined = blocks.map(({ startTick, parts }) => ({ startTick, frames: concatBytes(parts) }));
  return { files, blocks: joined, soundLength, isDamaged };
}

/** Rewrites the frames of a mission that was in flight when Podbay was updated. */
function upgrader(): (record: Uint8Array) => Uint8Array | undefined {
  const [reader, writer] = [new Version1Reader(), new RoomFrameCodec()];
  return (record) => {
    const frame = readFrame(reader, record);
    return frame && writer.write(frame);
  };
}

/** It follows the frame's tag. */
function tickOf(frame: Uint8Array): number {
  return new ByteReader(frame.subarray(1)).unsigned();
}

function readHead(record: Uint8Array, file: string): MissionFiles {
  try {
    const head = JSON.parse(strFromU8(record)) as { formatVersion: number; files: MissionFiles };
    if (head.formatVersion >= 1 && head.formatVersion <= SPOOL_VERSION) return head.files;
  } catch {
    // It is whole, so whatever wrote it meant something else by it.
  }
  throw new InputError('not a journal that this version can read', { file });
}

function readFrame(codec: Pick<RoomFrameCodec, 'read'>, record: Uint8Array): LogFrame | undefined {
  try {
    const [frame] = codec.read(record);
    return frame?.kind === 'pong' ? undefined : frame;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
