// Frames: what a host and the room send each other. A journal is the room's frames, back to back.
import { InputError } from '../input-error';
import { ByteReader, ByteWriter } from './bytes';
import { Decoder, Encoder } from './coding/range-coder';
import { PacketCodec } from './packet-codec';
import { MAX_TICK } from './packet-fields';
import type { Packet } from './packets';

/** A station and a console must agree on this. It says nothing about stored spools. */
export const WIRE_VERSION = 4;

/** The packets that the room logged in one tick of the mission clock, in its order. */
export interface Batch {
  kind: 'batch';
  tick: number;
  packets: readonly Packet[];
}

/** Packets that rebuild the world from nothing. A stream restarts here. */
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
/** Most batches are short, and have their length added to this in place of a tag. */
const SHORT_BATCH = 128;
/** A pong tells the time to a fraction of a tick. */
const PONG_STEPS_PER_TICK = 16;

/** One end of a stream of the room's frames: use it to write or to read, never both. */
export class RoomFrameCodec {
  /** None until the stream has packets, and none after `restart`. */
  private packets: PacketCodec | undefined;

  /** Has the next batch lean on nothing before it, so that another reader can come in there. */
  restart(): void {
    this.packets = undefined;
  }

  write(frame: RoomFrame): Uint8Array {
    const bytes = new ByteWriter();
    if (frame.kind === 'pong') {
      bytes.byte(TAGS.pong);
      bytes.unsigned(frame.id);
      bytes.unsigned(Math.round(frame.roomTick * PONG_STEPS_PER_TICK));
      return bytes.finish();
    }

    const carriedOn = frame.kind === 'batch' ? this.packets : undefined;
    this.packets = carriedOn ?? new PacketCodec();
    const coded = encode(this.packets, frame.tick, frame.packets);
    if (carriedOn && coded.length < SHORT_BATCH) {
      bytes.byte(SHORT_BATCH + coded.length);
      return bytes.finish(coded);
    }
    if (frame.kind === 'snapshot') {
      bytes.byte(TAGS.snapshot);
      for (const number of [frame.tick, frame.roomTick, frame.epoch]) bytes.unsigned(number);
    } else bytes.byte(carriedOn ? TAGS.batch : TAGS.restart);
    bytes.unsigned(coded.length);
    return bytes.finish(coded);
  }

  /** Every frame in the bytes. @throws InputError, and is of no more use until a snapshot. */
  read(frames: Uint8Array): RoomFrame[] {
    const bytes = new ByteReader(frames);
    const read: RoomFrame[] = [];
    while (!bytes.done) read.push(this.readOne(bytes));
    return read;
  }

  private readOne(bytes: ByteReader): RoomFrame {
    const tag = bytes.byte();
    if (tag >= SHORT_BATCH) return this.readBatch(bytes.take(tag - SHORT_BATCH));
    if (tag === TAGS.restart || tag === TAGS.snapshot) this.packets = new PacketCodec();
    switch (tag) {
      case TAGS.pong:
        return {
          kind: 'pong',
          id: bytes.unsigned(),
          roomTick: bytes.unsigned() / PONG_STEPS_PER_TICK,
        };
      case TAGS.restart:
      case TAGS.batch:
        return this.readBatch(bytes.take(bytes.unsigned()));
      case TAGS.snapshot: {
        const [tick, roomTick, epoch] = [bytes.unsigned(), bytes.unsigned(), bytes.unsigned()];
        const { packets } = this.readBatch(bytes.take(bytes.unsigned()));
        return { kind: 'snapshot', tick, roomTick, epoch, packets };
      }
      default:
        throw new InputError('not a frame that a room sends');
    }
  }

  private readBatch(coded: Uint8Array): Batch {
    const codec = this.packets;
    if (!codec) throw new InputError('a batch follows on from frames that are missing');
    // After a failure, whatever it made of later batches would be false.
    this.packets = undefined;
    const { tick, packets } = codec.read(new Decoder(coded));
    this.packets = codec;
    return { kind: 'batch', tick, packets };
  }
}

/** One end of a stream of a host's frames. It restarts with each epoch. */
export class HostFrameCodec {
  private stream: { epoch: number; packets: PacketCodec } | undefined;

  write(frame: HostFrame): Uint8Array {
    const bytes = new ByteWriter();
    bytes.byte(TAGS[frame.kind]);
    if (frame.kind === 'ping') bytes.unsigned(frame.id);
    if (frame.kind !== 'packets') return bytes.finish();
    const { epoch, packets } = frame;
    const tick = Math.max(0, Math.min(MAX_TICK, Math.round(packets[0]?.tick ?? 0)));
    bytes.unsigned(epoch);
    return bytes.finish(encode(this.codecOf(epoch), tick, packets));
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
        const { packets } = this.codecOf(epoch).read(new Decoder(bytes.rest()));
        return { kind: 'packets', epoch, packets };
      }
      default:
        throw new InputError('not a frame that a host sends');
    }
  }

  private codecOf(epoch: number): PacketCodec {
    if (this.stream?.epoch !== epoch) this.stream = { epoch, packets: new PacketCodec() };
    return this.stream.packets;
  }
}

function encode(codec: PacketCodec, tick: number, packets: readonly Packet[]): number[] {
  const encoder = new Encoder();
  codec.write(encoder, tick, packets);
  return encoder.finish();
}
