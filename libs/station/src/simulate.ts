// Flies a mission with a bot in every pod, through the real room, on a clock that waits for nothing.
import { concatBytes, splitJournal, type Recording } from '@podbay/formats';
import { botFor, MILLISECONDS_PER_TICK, type Mission } from '@podbay/sim';
import { LocalRoom } from './local-room';

/** `onProgress` is told the share that has been flown, from 0 to 1, once a mission second. */
export function simulate(
  mission: Mission,
  onProgress?: (share: number) => void,
  pilotFor = botFor,
): Recording {
  let ticks = 0;
  const now = (): number => ticks * MILLISECONDS_PER_TICK;
  const journal: Uint8Array[] = [];
  const local = new LocalRoom(mission, { now, pilotFor, journal: (bytes) => journal.push(bytes) });
  const { room } = local;

  room.launch(0);
  while (room.phase !== 'finished') {
    ticks++;
    local.advance();
    if (ticks % 60 === 0) onProgress?.((room.clock()?.elapsedSeconds ?? 0) / mission.egg.length);
  }
  return splitJournal(concatBytes(journal), 'journal');
}
