// A room's stream as spectators get it: cut into chunks, and encoded once for all of them. Nothing is
// encoded until it is asked for, so a mission that nobody watches costs next to nothing.
import {
  concatBytes,
  packOpening,
  RoomFrameCodec,
  type AssetCard,
  type LogFrame,
  type MissionFiles,
} from '@podbay/formats';
import { toTicks, type Room } from '@podbay/sim';
import { randomUUID } from 'node:crypto';
import { bareEggOf } from '../../take-home/shared-spool';
import { ChunkLog, type Chunk } from './chunk-log';
import type { Stream } from './listing';

const SNAPSHOT_TICKS = toTicks(5);

export class WatchStream implements Stream {
  readonly close: () => void;
  readonly id = randomUUID();
  readonly chunks = new ChunkLog();
  private readonly uncut: LogFrame[] = [];
  private run: Run;
  private opened: { from: MissionFiles; opening: Uint8Array } | undefined;

  constructor(
    readonly missionId: number,
    readonly room: Room,
  ) {
    this.close = room.tap((batch) => this.uncut.push(batch));
    this.run = this.startRun();
  }

  /** An egg in flight only grows, so old chunks still fit an amended one. */
  get opening(): Uint8Array {
    const { missionId, id: stream } = this;
    const from = this.room.world.mission.files;
    if (this.opened?.from !== from) {
      const files = { ...from, egg: bareEggOf(from, `mission-${missionId}.egg`) };
      this.opened = { from, opening: packOpening({ missionId, stream, files }) };
    }
    return this.opened.opening;
  }

  get assets(): readonly AssetCard[] {
    return this.room.world.mission.assets.cards;
  }

  /** Makes a chunk of what the room has logged since the last. With nothing, it still tells the time. */
  cut(): void {
    this.add(this.run, this.uncut.splice(0));
    if (this.room.exactRoomTick() - this.run.roomTick >= SNAPSHOT_TICKS) this.run = this.startRun();
  }

  private startRun(): Run {
    const run = new Run(this.room.exactRoomTick());
    this.add(run, [this.room.snapshot()]);
    return run;
  }

  private add(run: Run, frames: LogFrame[]): void {
    const number = (this.chunks.last?.number ?? -1) + 1;
    this.chunks.add(run.add(number, this.room.exactRoomTick(), frames));
  }
}

/** A snapshot and the chunks that follow it. Each builds on the last, so they are encoded in order. */
class Run {
  private readonly codec = new RoomFrameCodec();
  private readonly unwritten: { id: number; roomTick: number; frames: LogFrame[] }[] = [];
  private readonly written = new Map<number, Uint8Array>();

  constructor(readonly roomTick: number) {}

  add(number: number, roomTick: number, frames: LogFrame[]): Chunk {
    this.unwritten.push({ id: number, roomTick, frames });
    const bytesOf = (): Uint8Array => this.bytesOf(number);
    return {
      number,
      roomTick,
      isSnapshot: frames[0]?.kind === 'snapshot',
      get bytes(): Uint8Array {
        return bytesOf();
      },
    };
  }

  private bytesOf(number: number): Uint8Array {
    for (const { id, roomTick, frames } of this.unwritten.splice(0)) {
      const parts = [{ kind: 'pong' as const, id, roomTick }, ...frames];
      this.written.set(id, concatBytes(parts.map((frame) => this.codec.write(frame))));
    }
    const bytes = this.written.get(number);
    if (!bytes) throw new Error(`Chunk ${number} is not of this run`);
    return bytes;
  }
}
