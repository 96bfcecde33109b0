// Packets to bytes and back. Each is written as its difference from the last of the same kind and
// seat: a mask byte for every eight numbers, followed by those of the eight that changed.
import { InputError } from '../input-error';
import type { ByteReader, ByteWriter } from './bytes';
import { constant, record } from './fields';
import { PACKET_KINDS, seatOf, specOf, type Packet, type PacketKind } from './packets';

/** The packet as every receiver will see it. */
export function quantise<P extends Packet>(packet: P): P {
  const numbers = flatten(packet);
  let index = 0;
  return rebuild(packet.kind, () => numbers[index++] ?? 0) as P;
}

/** One direction of one stream. Writer and reader must have seen the same packets. */
export class PacketCodec {
  private readonly previous = new Map<number, number[]>();

  write(packet: Packet, bytes: ByteWriter): void {
    const stream = seatOf(packet) * STREAMS_PER_SEAT + PACKET_KINDS.indexOf(packet.kind);
    const before = this.previous.get(stream) ?? [];
    const numbers = flatten(packet);
    this.previous.set(stream, numbers);

    const deltaAt = (at: number): number => (numbers[at] ?? 0) - (before[at] ?? 0);
    bytes.unsigned(stream);
    for (let start = 0; start < numbers.length; start += 8) {
      const end = Math.min(start + 8, numbers.length);
      let mask = 0;
      for (let at = start; at < end; at++) if (deltaAt(at) !== 0) mask |= 1 << (at - start);
      bytes.byte(mask);
      for (let at = start; at < end; at++)
        if (mask & (1 << (at - start))) bytes.signed(deltaAt(at));
    }
  }

  /** @throws InputError, after which the stream has to restart. */
  read(bytes: ByteReader): Packet {
    const stream = bytes.unsigned();
    const kind = PACKET_KINDS[stream % STREAMS_PER_SEAT];
    if (!kind) throw new InputError('the frame holds an unknown kind of packet');
    const before = this.previous.get(stream) ?? [];
    const numbers: number[] = [];
    let mask = 0;

    const packet = rebuild(kind, () => {
      const bit = numbers.length % 8;
      if (bit === 0) mask = bytes.byte();
      const number = (before[numbers.length] ?? 0) + (mask & (1 << bit) ? bytes.signed() : 0);
      numbers.push(number);
      return number;
    });
    if (seatOf(packet) !== Math.floor(stream / STREAMS_PER_SEAT)) {
      throw new InputError("a packet is filed under another pilot's seat");
    }
    this.previous.set(stream, numbers);
    return packet;
  }
}

/** Room for kinds still to come, so that adding one renumbers nothing. */
const STREAMS_PER_SEAT = 32;

/** Each kind's fields, after one that says the kind and takes no room. */
const LAYOUTS = new Map(
  PACKET_KINDS.map((kind) => [
    kind,
    record({ kind: constant(kind), ...specOf(kind).fields.shape }),
  ]),
);

function flatten(packet: Packet): number[] {
  const numbers: number[] = [];
  specOf(packet.kind).fields.flatten(packet, numbers);
  return numbers;
}

function rebuild(kind: PacketKind, next: () => number): Packet {
  return LAYOUTS.get(kind)?.rebuild(next) as Packet;
}
