// One host's connection to the room: its codec, its epoch, and what it has sent since last tick.
import {
  HostFrameCodec,
  InputError,
  RoomFrameCodec,
  type Batch,
  type HostFrame,
  type Packet,
  type RoomFrame,
} from '@podbay/formats';
import { Ration } from '../ration';
import { toSeconds } from '../time';

/** How the room reaches a host. Frames must arrive in order, or not at all. */
export interface HostLink {
  /** The seats that this host may speak for. */
  seats: readonly number[];
  /** Every host is handed the same bytes for a batch, so they must not be changed. */
  send(frame: Uint8Array): void;
  /** The room has finished with this host. Close its connection, and it will join afresh. */
  drop(reason: string): void;
}

/** For each seat. Both are many times what a master sends in the thick of a fight, or after a stall. */
export const MAX_PACKETS = { eachSecond: 600, atOnce: 1000 };
/** A larger packet counts as several, so that no host can bloat the journal. */
const BYTES_PER_PACKET = 50;
/** Each costs the room a snapshot. A host that cannot keep up asks once a second. */
export const MAX_JOINS = { eachSecond: 2, atOnce: 20 };

export class Member {
  /** Undefined until it joins. */
  epoch: number | undefined;
  private readonly inbox: Packet[] = [];
  private readonly incoming = new HostFrameCodec();
  private readonly packets: Ration;
  private readonly joins = new Ration(MAX_JOINS.eachSecond, MAX_JOINS.atOnce);

  constructor(readonly link: HostLink) {
    const { length } = link.seats;
    this.packets = new Ration(MAX_PACKETS.eachSecond * length, MAX_PACKETS.atOnce * length);
  }

  /** Queues packets, and returns any other frame. @throws InputError */
  read(bytes: Uint8Array, roomTick: number): Exclude<HostFrame, { kind: 'packets' }> | null {
    const frame = this.incoming.read(bytes, this.epoch);
    const seconds = toSeconds(roomTick);
    if (frame?.kind === 'join' && !this.joins.spend(1, seconds)) {
      throw new InputError('it joined too often');
    }
    if (frame?.kind !== 'packets') return frame;
    const count = Math.max(frame.packets.length, Math.floor(bytes.length / BYTES_PER_PACKET));
    if (!this.packets.spend(count, seconds)) throw new InputError('it sent too many packets');
    for (const packet of frame.packets) this.inbox.push(packet);
    return null;
  }

  takeInbox(): Packet[] {
    return this.inbox.splice(0);
  }

  /** For what is this host's alone. Batches are written once, by the room. */
  answer(frame: Exclude<RoomFrame, Batch>): void {
    this.link.send(new RoomFrameCodec().write(frame));
  }
}
