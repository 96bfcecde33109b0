// Flies a mission with a bot in every pod, through the real room, on a clock that waits for nothing.
import { concatBytes, readJournal, type Recording } from '@podbay/formats';
import { botFor, MILLISECONDS_PER_TICK, Room, type Mission } from '@podbay/sim';
import { Host } from './host';

/** `onProgress` is told the share that has been flown, from 0 to 1, once a mission second. */
export function simulate(
  mission: Mission,
  onProgress?: (share: number) => void,
  pilotFor = botFor,
): Recording {
  let ticks = 0;
  const now = (): number => ticks * MILLISECONDS_PER_TICK;
  const journal: Uint8Array[] = [];
  const room = new Room(mission, { now, journal: (bytes) => journal.push(bytes) });

  const seats = mission.seats.map(({ index }) => index);
  const host = new Host(mission, seats, (frame) => link.receive(frame), { now, pilotFor });
  const link = room.connect({
    seats,
    send: (frame) => host.receive(frame),
    drop(reason) {
      throw new Error(`The room dropped its own bots: ${reason}`);
    },
  });

  host.join();
  room.launch(0);
  while (room.phase !== 'finished') {
    ticks++;
    host.advance();
    room.advance();
    if (ticks % 60 === 0) onProgress?.((room.clock()?.elapsedSeconds ?? 0) / mission.egg.length);
  }
  return readJournal(concatBytes(journal), 'journal');
}
