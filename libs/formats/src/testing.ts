// Arbitrary packets, drawn through the packet table itself so that no kind or field is left out.
import fc from 'fast-check';
import { PACKET_KINDS, specOf, type Packet, type PacketKind } from './wire/packets';

/** Offers each field the next of some numbers, halving any that the field refuses. */
function build(kind: PacketKind, offered: number[]): Packet {
  const numbers = [...offered];
  for (;;) {
    let index = -1;
    try {
      return { kind, ...specOf(kind).fields.rebuild(() => numbers[++index] ?? 0) } as Packet;
    } catch {
      numbers[index] = Math.trunc(numbers[index] / 2) + 0;
    }
  }
}

export const anyPacket = fc
  .tuple(
    fc.constantFrom(...PACKET_KINDS),
    fc.array(fc.oneof(fc.integer({ min: -1, max: 3 }), fc.integer({ min: -3e6, max: 3e6 })), {
      minLength: 8,
      maxLength: 24,
    }),
  )
  .map(([kind, numbers]) => build(kind, numbers));
