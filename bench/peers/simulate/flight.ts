// Flies a bot mission and keeps what went in and out, so that a pod or the room can be run again alone.
import {
  concatBytes,
  splitJournal,
  type MasterPacket,
  type Recording,
  type ScoreRow,
} from '@podbay/formats';
import {
  botFor,
  MILLISECONDS_PER_TICK,
  Room,
  scoresOf,
  type Controls,
  type Mission,
  type Pilot,
} from '@podbay/sim';
import { Host, type HostOptions } from '@podbay/station';

export const POD_SEAT = 0;
export const COUNTDOWN_SECONDS = 1;

/** One of the room's ticks. */
export interface Turn {
  /** What reached the pod before it ran. */
  heard: Uint8Array[];
  /** What every master then said. */
  said: MasterPacket[];
}

export interface Flight {
  mission: Mission;
  turns: Turn[];
  /** The pod's controls, each time that it asked for them, and how much it sent in all. */
  controls: Controls[];
  sentBytes: number;
  recording: Recording;
  scores: ScoreRow[];
}

/** One seat has a pod to itself, and one more host masters the rest. */
export function fly(mission: Mission): Flight {
  const turns: Turn[] = [];
  const controls: Controls[] = [];
  const journal: Uint8Array[] = [];
  let sentBytes = 0;
  const now = (): number => turns.length * MILLISECONDS_PER_TICK;
  const room = new Room(mission, { now, journal: (bytes) => journal.push(bytes) });
  const onSent = (packets: readonly MasterPacket[]): void =>
    void turns.at(-1)?.said.push(...packets);

  /** Returns its loop. What the room sends it waits for that. */
  const join = (seats: number[], pilotFor: HostOptions['pilotFor']): (() => void) => {
    const isPod = seats.includes(POD_SEAT);
    const inbox: Uint8Array[] = [];
    const link = room.connect({ seats, send: (bytes) => inbox.push(bytes), drop: refuse });
    const send = (bytes: Uint8Array): void => {
      if (isPod) sentBytes += bytes.length;
      link.receive(bytes);
    };
    const host = new Host(mission, seats, send, { now, pilotFor, onSent });
    host.join();
    return () => {
      if (isPod) turns.at(-1)?.heard.push(...inbox);
      for (const bytes of inbox.splice(0)) host.receive(bytes);
      host.advance();
    };
  };
  const bot = botFor(mission, POD_SEAT);
  const notedBot: Pilot = (perception) => {
    const held = bot(perception);
    controls.push(held);
    return held;
  };
  const rest = mission.seats.map(({ index }) => index).filter((seat) => seat !== POD_SEAT);
  const loops = [join([POD_SEAT], () => notedBot), join(rest, botFor)];

  room.launch(COUNTDOWN_SECONDS);
  while (room.phase !== 'finished') {
    turns.push({ heard: [], said: [] });
    for (const loop of loops) loop();
    room.advance();
  }
  const recording = splitJournal(concatBytes(journal), 'journal');
  return { mission, turns, controls, sentBytes, recording, scores: scoresOf(room.world) };
}

export function refuse(reason: string): never {
  throw new Error(`The room dropped a host: ${reason}`);
}
