// A room's stream as spectators get it: encoded once for all of them, cut into chunks, and kept for
// long enough that a newcomer's delayed picture can start at once.
import {
  concatBytes,
  MAX_DELAY_SECONDS,
  packOpening,
  RoomFrameCodec,
  type MissionFiles,
} from '@podbay/formats';
import { toTicks, type Room } from '@podbay/sim';
import { randomUUID } from 'node:crypto';
import { bareEggOf } from '../../take-home/shared-spool';

/** Deltas restart at each snapshot, so these are the only places where a reader can come in. */
const SNAPSHOT_TICKS = toTicks(5);

export interface Chunk {
  number: number;
  roomTick: number;
  isSnapshot: boolean;
  bytes: Uint8Array;
}

export class WatchStream {
  readonly close: () => void;
  private readonly id = randomUUID();
  private readonly codec = new RoomFrameCodec();
  /** Oldest first. The first is always a snapshot. */
  private readonly chunks: Chunk[] = [];
  private readonly uncut: Uint8Array[] = [];
  private nextNumber = 0;
  private snapshotRoomTick = -Infinity;
  private opened: { from: MissionFiles; opening: Uint8Array } | undefined;

  constructor(
    readonly missionId: number,
    readonly room: Room,
  ) {
    this.close = room.tap((batch) => this.uncut.push(this.codec.write(batch)));
    this.addSnapshot();
  }

  /** The same bytes until the egg is amended. An egg in flight only grows, so old chunks still fit. */
  get opening(): Uint8Array {
    const { missionId, id: stream } = this;
    const from = this.room.world.mission.files;
    if (this.opened?.from !== from) {
      const files = { ...from, egg: bareEggOf(from, `mission-${missionId}.egg`) };
      this.opened = { from, opening: packOpening({ missionId, stream, files }) };
    }
    return this.opened.opening;
  }

  /** Makes a chunk of what the room has logged since the last. With nothing, it still tells the time. */
  cut(): void {
    this.add(this.uncut.splice(0), false);
    if (this.room.exactRoomTick() - this.snapshotRoomTick < SNAPSHOT_TICKS) return;
    this.addSnapshot();
    this.chunks.splice(0, this.startFor(MAX_DELAY_SECONDS));
  }

  /** What a reader who has had chunk `number` needs now. It skips whatever is too old to be shown. */
  after(number: number | null, delaySeconds: number): Chunk[] {
    const next = number === null ? 0 : this.chunks.length - (this.nextNumber - 1 - number);
    return this.chunks.slice(Math.max(next, this.startFor(delaySeconds)));
  }

  /** Where the latest snapshot is that a picture with this delay has reached. */
  private startFor(delaySeconds: number): number {
    // The second to spare keeps a reader who is on time from ever being skipped.
    const shown = this.room.exactRoomTick() - toTicks(delaySeconds + 1);
    const index = this.chunks.findLastIndex((chunk) => chunk.isSnapshot && chunk.roomTick <= shown);
    return Math.max(0, index);
  }

  private addSnapshot(): void {
    this.snapshotRoomTick = this.room.exactRoomTick();
    this.add([this.codec.write(this.room.snapshot())], true);
  }

  private add(frames: Uint8Array[], isSnapshot: boolean): void {
    const [number, roomTick] = [this.nextNumber++, this.room.exactRoomTick()];
    const head = this.codec.write({ kind: 'pong', id: number, roomTick });
    this.chunks.push({ number, roomTick, isSnapshot, bytes: concatBytes([head, ...frames]) });
  }
}
