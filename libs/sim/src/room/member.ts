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

/** Far more than a host that masters every mech sends in a tick, even after a stall. */
const MAX_QUEUED_PACKETS = 16_384;

export class Member {
  /** Undefined until it joins. */
  epoch: number | undefined;
  private readonly inbox: Packet[] = [];
  private readonly incoming = new HostFrameCodec();
  private readonly outgoing = new RoomFrameCodec();

  constructor(readonly link: HostLink) {}

  /** Queues packets, and returns any other frame. @throws InputError */
  read(bytes: Uint8Array): Exclude<HostFrame, { kind: 'packets' }> | null {
    const frame = this.incoming.read(bytes, this.epoch);
    if (frame?.kind !== 'packets') return frame;
    this.inbox.push(...frame.packets);
    if (this.inbox.length > MAX_QUEUED_PACKETS) throw new InputError('it sent too many packets');
    return null;
  }

  takeInbox(): Packet[] {
    return this.inbox.splice(0);
  }

  send(frame: RoomFrame): void {
    this.link.send(this.outgoing.write(frame));
  }
}
