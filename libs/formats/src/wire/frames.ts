// Frames: what a host and the room send each other. A spool is the room's frames, back to back.
import { InputError } from '../input-error';
import { ByteReader, ByteWriter } from './bytes';
import { PacketCodec } from './packet-codec';
import type { Packet } from './packets';

/** A station and a console must agree on this. It says nothing about stored spools. */
export const WIRE_VERSION = 4;

/** The packets that the room logged in one tick of the mission clock, in its order. */
export interface Batch {
  kind: 'batch';
  tick: number;
  packets: readonly Packet[];
}

/** Packets that rebuild the world from nothing. Deltas restart here. */
export interface Snapshot {
  kind: 'snapshot';
  tick: number;
  roomTick: number;
  /** What the joining host stamps its packets with. */
  epoch: number;
  packets: readonly Packet[];
}

export type LogFrame = Batch | Snapshot;
export type RoomFrame = LogFrame | { kind: 'pong'; id: number; roomTick: number };

export type HostFrame =
  | { kind: 'join' }
  | { kind: 'ping'; id: number }
  | { kind: 'packets'; epoch: number; packets: readonly Packet[] };

/** A journal tells the frames of version 1 by their tags, which were 1 and 2. */
const TAGS = { pong: 3, join: 4, ping: 5, packets: 6, batch: 7, snapshot: 8, restart: 9 } as const;
/** A pong tells the time to a fraction of a tick. */
const PONG_STEPS_PER_TICK = 16;

/** One end of a stream of the room's frames: use it to write or to read, never both. */
export class RoomFrameCodec {
  private packets = new PacketCodec();
  private isRestarting = false;

  /** Has the next batch lean on nothing before it, so that another reader can come in there. */
  restart(): void {
    this.isRestarting = true;
  }

  write(frame: RoomFrame): Uint8Array {
    const bytes = new ByteWriter();
    if (this.isRestarting && frame.kind === 'batch') {
      bytes.byte(TAGS.restart);
      this.packets = new PacketCodec();
      this.isRestarting = false;
    }
    bytes.byte(TAGS[frame.kind]);
    if (frame.kind === 'pong') {
      bytes.unsigned(frame.id);
      bytes.unsigned(Math.round(frame.roomTick * PONG_STEPS_PER_TICK));
      return bytes.finish();
    }
    bytes.unsigned(frame.tick);
    if (frame.kind === 'snapshot') {
      bytes.unsigned(frame.roomTick);
      bytes.unsigned(frame.epoch);
      this.packets = new PacketCodec();
    }
    writePackets(frame.packets, this.packets, bytes);
    return bytes.finish();
  }

  /** Every frame in the bytes. @throws InputError, and is of no more use until a snapshot. */
  read(frames: Uint8Array): RoomFrame[] {
    const bytes = new ByteReader(frames);
    const read: RoomFrame[] = [];
    while (!bytes.done) read.push(this.readOne(bytes));
    return read;
  }

  private readOne(bytes: ByteReader): RoomFrame {
    switch (bytes.byte()) {
      case TAGS.pong:
        return {
          kind: 'pong',
          id: bytes.unsigned(),
          roomTick: bytes.unsigned() / PONG_STEPS_PER_TICK,
        };
      case TAGS.restart:
        this.packets = new PacketCodec();
        if (bytes.byte() !== TAGS.batch) throw new InputError('not a frame that a room sends');
        return { kind: 'batch', tick: bytes.unsigned(), packets: readPackets(this.packets, bytes) };
      case TAGS.batch:
        return { kind: 'batch', tick: bytes.unsigned(), packets: readPackets(this.packets, bytes) };
      case TAGS.snapshot: {
        const head = {
          tick: bytes.unsigned(),
          roomTick: bytes.unsigned(),
          epoch: bytes.unsigned(),
        };
        this.packets = new PacketCodec();
        return { kind: 'snapshot', ...head, packets: readPackets(this.packets, bytes) };
      }
      default:
        throw new InputError('not a frame that a room sends');
    }
  }
}

/** One end of a stream of a host's frames. Deltas restart with each epoch. */
export class HostFrameCodec {
  private packets = new PacketCodec();
  private epoch: number | undefined;

  write(frame: HostFrame): Uint8Array {
    const bytes = new ByteWriter();
    bytes.byte(TAGS[frame.kind]);
    if (frame.kind === 'ping') bytes.unsigned(frame.id);
    if (frame.kind === 'packets') {
      bytes.unsigned(frame.epoch);
      writePackets(frame.packets, this.codecOf(frame.epoch), bytes);
    }
    return bytes.finish();
  }

  /** Packets of any epoch but the current one are left unread, and give null. @throws InputError */
  read(frame: Uint8Array, currentEpoch: number | undefined): HostFrame | null {
    const bytes = new ByteReader(frame);
    switch (bytes.byte()) {
      case TAGS.join:
        return { kind: 'join' };
      case TAGS.ping:
        return { kind: 'ping', id: bytes.unsigned() };
      case TAGS.packets: {
        const epoch = bytes.unsigned();
        if (epoch !== currentEpoch) return null;
        return { kind: 'packets', epoch, packets: readPackets(this.codecOf(epoch), bytes) };
      }
      default:
        throw new InputError('not a frame that a host sends');
    }
  }

  private codecOf(epoch: number): PacketCodec {
    if (epoch !== this.epoch) this.packets = new PacketCodec();
    this.epoch = epoch;
    return this.packets;
  }
}

function writePackets(packets: readonly Packet[], codec: PacketCodec, bytes: ByteWriter): void {
  bytes.unsigned(packets.length);
  for (const packet of packets) codec.write(packet, bytes);
}

function readPackets(codec: PacketCodec, bytes: ByteReader): Packet[] {
  // Each packet takes bytes, so a false count runs out of them before it runs out of memory.
  const packets: Packet[] = [];
  for (let left = bytes.unsigned(); left > 0; left--) packets.push(codec.read(bytes));
  return packets;
}
