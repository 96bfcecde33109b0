// The types that follow from the table of packets, and what can be asked of any packet.
import type { ValueOf } from './fields';
import { PACKETS, type PacketSpec } from './packet-table';

export {
  DAMAGE_TYPES,
  GAITS,
  LOOKS,
  MAX_COORDINATE_METRES,
  MAX_FIXTURES,
  MAX_HITS_PER_PACKET,
  MAX_WEAPONS,
  MAX_ZONES,
  SHOT_IDS,
  TICKS_PER_SECOND,
  type DamageType,
  type Gait,
  type Hit,
  type Look,
} from './packet-fields';
export * from './packet-table';

export type PacketKind = keyof typeof PACKETS;
export type Packet<Kind extends PacketKind = PacketKind> = {
  [K in Kind]: { readonly kind: K } & ValueOf<(typeof PACKETS)[K]['fields']>;
}[Kind];

type KindWhere<Spec> = {
  [K in PacketKind]: (typeof PACKETS)[K] extends Spec ? K : never;
}[PacketKind];
export type StateKind = KindWhere<{ keep: 'state' }>;
export type EventPacket = Packet<KindWhere<{ keep: 'event' }>>;
export type MasterPacket = Packet<KindWhere<{ from: 'master' }>>;

export const PACKET_KINDS = Object.keys(PACKETS) as PacketKind[];

export function specOf(kind: PacketKind): PacketSpec {
  return PACKETS[kind];
}

export function isFromMaster(packet: Packet): packet is MasterPacket {
  return specOf(packet.kind).from === 'master';
}

export function isEvent(packet: Packet): packet is EventPacket {
  return specOf(packet.kind).keep === 'event';
}

/** A packet that is about the whole mission is filed under seat 0. */
export function seatOf(packet: Packet): number {
  return 'seat' in packet ? packet.seat : 0;
}

/** What a state packet is the latest word on: a prop, a target, or else a seat. */
export function subjectOf(packet: Packet): number {
  if (packet.kind === 'crushed') return packet.prop;
  return packet.kind === 'downed' ? packet.target : seatOf(packet);
}
