// The hosts that are connected to a room: who has joined, who masters each seat, and the one stream
// of batches that serves them all.
import {
  InputError,
  RoomFrameCodec,
  type Batch,
  type MasterPacket,
  type Snapshot,
} from '@podbay/formats';
import type { World } from '../world/world';
import { isAdmissible } from './admission';
import { Member, type HostLink } from './member';

/** A host's way in. */
export interface RoomLink {
  receive(frame: Uint8Array): void;
  close(): void;
}

/** What a join and a ping are answered from. */
interface Answers {
  snapshot(seats: readonly number[], epoch: number): Snapshot;
  exactRoomTick(): number;
}

export class Membership {
  private readonly members = new Set<Member>();
  private readonly outgoing = new RoomFrameCodec();
  /** The member whose join is the latest for each seat. */
  private readonly masters = new Map<number, Member>();
  private lastEpoch = 0;

  constructor(private readonly room: Answers) {}

  connect(link: HostLink): RoomLink {
    const member = new Member(link);
    this.members.add(member);
    return {
      receive: (frame) => this.hear(member, frame),
      close: () => this.members.delete(member),
    };
  }

  /** Empties every inbox, and keeps what its sender was entitled to say. */
  takeAdmissible(world: World, tick: number): MasterPacket[] {
    const admitted: MasterPacket[] = [];
    for (const member of this.members) {
      const ownsSeat = (seat: number): boolean => this.masters.get(seat) === member;
      for (const packet of member.takeInbox()) {
        if (isAdmissible(packet, ownsSeat, world, tick)) admitted.push(packet);
      }
    }
    return admitted;
  }

  relay(batch: Batch): void {
    const bytes = this.outgoing.write(batch);
    for (const { epoch, link } of this.members) if (epoch !== undefined) link.send(bytes);
  }

  private hear(member: Member, bytes: Uint8Array): void {
    if (!this.members.has(member)) return;
    try {
      const frame = member.read(bytes, this.room.exactRoomTick());
      if (frame?.kind === 'join') this.admit(member);
      if (frame?.kind === 'ping') {
        member.answer({ kind: 'pong', id: frame.id, roomTick: this.room.exactRoomTick() });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.members.delete(member);
      member.link.drop(error.message);
    }
  }

  /** Each join starts a new epoch, and whatever was sent for its seats before is dropped. */
  private admit(member: Member): void {
    const { seats } = member.link;
    member.takeInbox();
    member.epoch = ++this.lastEpoch;
    for (const seat of seats) this.masters.set(seat, member);
    this.outgoing.restart();
    member.answer(this.room.snapshot(seats, member.epoch));
  }
}
