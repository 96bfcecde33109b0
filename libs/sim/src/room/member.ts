// One host's connection to the room: its codecs, its epoch, and what it has sent since last tick.
import {
  HostFrameCodec,
  InputError,
  RoomFrameCodec,
  type HostFrame,
  type Packet,
  type RoomFrame,
} from '@podbay/formats';

/** How the room reaches a host. Frames must arrive in order, or not at all. */
export interface HostLink {
  /** The seats that this host may speak for. */
  seats: readonly number[];
  send(frame: Uint8Array): void;
  /** The room has finished with this host. Close its connection, and it will join afresh. */
  drop(reason: string): void;
}

/** For each seat. Both are many times what a master sends in the thick of a fight, or after a stall. */
const MAX_PACKETS = { eachTick: 10, atOnce: 1000 };

export class Member {
  /** Undefined until it joins. */
  epoch: number | undefined;
  private readonly inbox: Packet[] = [];
  private readonly incoming = new HostFrameCodec();
  private readonly outgoing = new RoomFrameCodec();

  /** How many more packets it may send. Time tops this up. */
  private allowance: number;

  constructor(readonly link: HostLink) {
    this.allowance = MAX_PACKETS.atOnce * link.seats.length;
  }

  /** Queues packets, and returns any other frame. @throws InputError */
  read(bytes: Uint8Array): Exclude<HostFrame, { kind: 'packets' }> | null {
    const frame = this.incoming.read(bytes, this.epoch);
    if (frame?.kind !== 'packets') return frame;
    this.allowance -= frame.packets.length;
    if (this.allowance < 0) throw new InputError('it sent too many packets');
    for (const packet of frame.packets) this.inbox.push(packet);
    return null;
  }

  /** `ticks` is how long it has been since the last time. */
  takeInbox(ticks: number): Packet[] {
    const { length } = this.link.seats;
    this.allowance = Math.min(
      this.allowance + MAX_PACKETS.eachTick * length * ticks,
      MAX_PACKETS.atOnce * length,
    );
    return this.inbox.splice(0);
  }

  send(frame: RoomFrame): void {
    this.link.send(this.outgoing.write(frame));
  }
}
