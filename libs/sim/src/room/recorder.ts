// Writes the room's log to a journal, with a snapshot every few seconds to seek to.
import {
  concatBytes,
  journalRecord,
  RoomFrameCodec,
  type Batch,
  type LogFrame,
} from '@podbay/formats';
import { toTicks } from '../time';
import type { World } from '../world/world';

const BLOCK_TICKS = toTicks(5);
const FLUSH_TICKS = toTicks(0.5);

export interface RecorderOutput {
  /** Appends to the journal, if one is kept. It is first called at the launch, and then twice a second. */
  journal?(bytes: Uint8Array): void;
  /** Hears each frame once the journal has it. */
  onRecorded?(frame: LogFrame): void;
}

export class Recorder {
  private readonly codec = new RoomFrameCodec();
  /** They are encoded together at a flush, which is quicker than with cold caches in every tick. */
  private pending: LogFrame[] = [];
  private blockStartTick = 0;
  private flushedRoomTick = 0;
  private recordedTick = 0;
  private writtenTick = 0;

  constructor(
    private readonly world: World,
    private readonly output: RecorderOutput,
  ) {}

  startBlock(tick: number): void {
    this.blockStartTick = tick;
    this.write({
      kind: 'snapshot',
      tick,
      roomTick: 0,
      epoch: 0,
      packets: this.world.snapshot(tick),
    });
  }

  /** The world must already have taken the batch in. */
  record(batch: Batch, roomTick: number): void {
    const isLast = this.world.latest('final') !== undefined;
    const isDue = roomTick - this.flushedRoomTick >= FLUSH_TICKS || isLast;
    this.recordedTick = batch.tick;
    if (batch.packets.length > 0) this.write(batch);
    if (batch.tick - this.blockStartTick >= BLOCK_TICKS && !isLast) this.startBlock(batch.tick);
    if (isDue) {
      this.flushedRoomTick = roomTick;
      this.flush();
    }
  }

  flush(): void {
    // In a lull an empty batch says how far the clock has got, or a restart would wind it back.
    const tick = this.recordedTick;
    if (tick > this.writtenTick) this.write({ kind: 'batch', tick, packets: [] });
    if (this.pending.length === 0) return;
    const frames = this.pending;
    this.pending = [];
    this.output.journal?.(this.encode(frames));
    for (const frame of frames) this.output.onRecorded?.(frame);
  }

  private encode(frames: readonly LogFrame[]): Uint8Array {
    return concatBytes(frames.map((frame) => journalRecord(this.codec.write(frame))));
  }

  private write(frame: LogFrame): void {
    this.writtenTick = frame.tick;
    this.pending.push(frame);
  }
}
