// Reads the frames of version 1, into today's packets. Each packet is its difference from the last
// of its kind and seat: a mask byte for every eight numbers, then those of the eight that changed.
import { InputError } from '../../input-error';
import { ByteReader } from '../../wire/bytes';
import { constant, record, type Field } from '../../wire/fields';
import type { LogFrame } from '../../wire/frames';
import { seatOf, specOf, type Packet, type PacketKind } from '../../wire/packets';
import { VERSION_1_SHAPES } from './layouts';

const TAGS = { batch: 1, snapshot: 2 };
const STREAMS_PER_SEAT = 32;

/** A field that has been added since is zero, and takes no room. */
const LAYOUTS = Object.entries(VERSION_1_SHAPES).map(([kind, stored]) => {
  const added = Object.entries(specOf(kind as PacketKind).fields.shape)
    .filter(([name]) => !(name in stored))
    .map(([name, field]): [string, Field<unknown>] => [name, constant(field.rebuild(() => 0))]);
  const shape: Record<string, Field<unknown>> = stored;
  return record({ kind: constant(kind), ...shape, ...Object.fromEntries(added) });
});

/** No later version starts a frame as version 1 did. */
export function isVersion1([tag]: Uint8Array): boolean {
  return tag === TAGS.batch || tag === TAGS.snapshot;
}

export class Version1Reader {
  private readonly previous = new Map<number, number[]>();

  /** Every frame in the bytes. @throws InputError, and is of no more use until a snapshot. */
  read(frames: Uint8Array): LogFrame[] {
    const bytes = new ByteReader(frames);
    const read: LogFrame[] = [];
    while (!bytes.done) read.push(this.readFrame(bytes));
    return read;
  }

  private readFrame(bytes: ByteReader): LogFrame {
    const [tag, tick] = [bytes.byte(), bytes.unsigned()];
    if (tag === TAGS.batch) return { kind: 'batch', tick, packets: this.readPackets(bytes) };
    if (tag !== TAGS.snapshot) throw new InputError('not a frame that a room sends');
    const [roomTick, epoch] = [bytes.unsigned(), bytes.unsigned()];
    this.previous.clear();
    return { kind: 'snapshot', tick, roomTick, epoch, packets: this.readPackets(bytes) };
  }

  private readPackets(bytes: ByteReader): Packet[] {
    // Each packet takes bytes, so a false count runs out of them before it runs out of memory.
    const packets: Packet[] = [];
    for (let left = bytes.unsigned(); left > 0; left--) packets.push(this.readPacket(bytes));
    return packets;
  }

  private readPacket(bytes: ByteReader): Packet {
    const stream = bytes.unsigned();
    const layout: Field<unknown> | undefined = LAYOUTS[stream % STREAMS_PER_SEAT];
    if (!layout) throw new InputError('the frame holds an unknown kind of packet');
    const before = this.previous.get(stream) ?? [];
    const numbers: number[] = [];
    let mask = 0;

    const packet = layout.rebuild(() => {
      const bit = numbers.length % 8;
      if (bit === 0) mask = bytes.byte();
      const number = (before[numbers.length] ?? 0) + (mask & (1 << bit) ? bytes.signed() : 0);
      numbers.push(number);
      return number;
    }) as Packet;
    if (seatOf(packet) !== Math.floor(stream / STREAMS_PER_SEAT)) {
      throw new InputError("a packet is filed under another pilot's seat");
    }
    this.previous.set(stream, numbers);
    return packet;
  }
}
