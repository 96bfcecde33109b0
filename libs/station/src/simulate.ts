// Flies a mission with a bot in every pod, through the real room, on a clock that waits for nothing.
import {
  BlockPacker,
  concatBytes,
  splitJournal,
  TICKS_PER_SECOND,
  wrapSpool,
  type Recording,
} from '@podbay/formats';
import { botFor, MILLISECONDS_PER_TICK, type Mission, type RoomOptions } from '@podbay/sim';
import type { HostOptions } from './host';
import { LocalRoom } from './local-room';

/** It is told the share that has been flown, from 0 to 1, once a mission second. */
type OnProgress = (share: number) => void;

export function simulate(mission: Mission, onProgress?: OnProgress, pilotFor = botFor): Recording {
  const journal: Uint8Array[] = [];
  fly(mission, { pilotFor, journal: (bytes) => journal.push(bytes) }, onProgress);
  return splitJournal(concatBytes(journal), 'journal');
}

/** The bytes of a spool. It is packed in flight, as a console's is, so no journal is kept or read. */
export function simulateSpool(mission: Mission, onProgress?: OnProgress): Promise<Uint8Array> {
  const packer = new BlockPacker();
  fly(mission, { pilotFor: botFor, onRecorded: (frame) => packer.add(frame) }, onProgress);
  return wrapSpool({ files: mission.files, blocks: packer.blocks() });
}

function fly(
  mission: Mission,
  options: Omit<HostOptions & RoomOptions, 'now'>,
  onProgress?: OnProgress,
): void {
  let ticks = 0;
  const local = new LocalRoom(mission, { now: () => ticks * MILLISECONDS_PER_TICK, ...options });
  const { room } = local;

  room.launch(0);
  while (room.phase !== 'finished') {
    ticks++;
    local.advance();
    if (ticks % TICKS_PER_SECOND !== 0) continue;
    onProgress?.((room.clock()?.elapsedSeconds ?? 0) / mission.egg.length);
  }
}
