// Packets as rows of whole numbers, laid out by the table: a number for each field, and then the
// items of its list, if it has one.
import { constant, record, type Field } from './fields';
import { PACKET_KINDS, specOf, type Packet, type PacketKind } from './packets';

export type Row = number[];

/** Each kind's fields, after one that says the kind and takes no room. */
const RECORDS = Object.fromEntries(
  PACKET_KINDS.map((kind): [PacketKind, Field<unknown>] => [
    kind,
    record({ kind: constant(kind), ...specOf(kind).fields.shape }),
  ]),
) as Record<PacketKind, Field<unknown>>;

export function flatten(packet: Packet): Row {
  const row: Row = [];
  specOf(packet.kind).fields.flatten(packet, row);
  return row;
}

/** @throws InputError when a number is outside its field's range. */
export function rebuild(kind: PacketKind, row: Row): Packet {
  let index = 0;
  return RECORDS[kind].rebuild(() => row[index++] ?? 0) as Packet;
}

/** The packet as every receiver will see it. */
export function quantise<P extends Packet>(packet: P): P {
  return rebuild(packet.kind, flatten(packet)) as P;
}

/** Whether a receiver could not tell them apart. */
export function isSamePacket(a: Packet, b: Packet): boolean {
  if (a === b) return true;
  if (a.kind !== b.kind || a.tick !== b.tick) return false;
  const other = flatten(b);
  return flatten(a).every((number, at) => number === other[at]);
}
