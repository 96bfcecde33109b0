// The events that a pod shows, as a Colyseus room would send them: raw bytes, with no field names.
import type { Packet } from '@podbay/formats';

/** Its kind and its age in ticks share a byte, and its seat has another. */
const HEAD = 2;
/** Three numbers of sixteen bits. */
const VECTOR = 6;
/** A weapon, a zone, and an amount of sixteen bits. The type of damage follows from the weapon. */
const HIT = 4;

/**
 * Each field has the smallest whole number of bytes that holds it. A server that decides everything
 * relays no claims or requests, and state is in the patch, so those come to nothing.
 */
export function eventBytes(packet: Packet): number {
  switch (packet.kind) {
    case 'fire':
      // The weapon and what it struck share a byte, here and in an impact.
      return HEAD + 1 + VECTOR;
    case 'impact':
      return HEAD + 2 + VECTOR;
    case 'flight':
      // Its number, weapon, place and velocity; and if it seeks, its target and aim.
      return HEAD + 2 + 2 * VECTOR + (packet.target === null ? 0 : 1 + VECTOR);
    case 'damage':
      return HEAD + 2 + HIT * packet.hits.length;
    case 'score':
    case 'crushed':
      return HEAD + 3;
    case 'kill':
    case 'severed':
      // The mech's state says where.
      return HEAD + 1;
    default:
      return 0;
  }
}
