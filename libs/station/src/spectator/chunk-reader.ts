// Turns a stream's chunks back into one log, whatever is sent twice and whatever is skipped.
import { RoomFrameCodec, type LogFrame } from '@podbay/formats';

export interface Chunk {
  /** The room's count when it was cut. */
  roomTick: number;
  /** It begins with a snapshot only at the start, and after a skip. */
  frames: LogFrame[];
}

export class ChunkReader {
  private readonly codec = new RoomFrameCodec();
  private lastNumber: number | null = null;

  /** Gives the chunks that are news. @throws InputError */
  read(bytes: Uint8Array): Chunk[] {
    const chunks: Chunk[] = [];
    let chunk: Chunk | null = null;
    let followsOn = false;
    for (const frame of this.codec.read(bytes)) {
      if (frame.kind !== 'pong') {
        // A snapshot says nothing new to one who has missed nothing, and would jolt the picture.
        if (frame.kind === 'batch' || !followsOn) chunk?.frames.push(frame);
      } else if (frame.id > (this.lastNumber ?? -1)) {
        followsOn = frame.id - 1 === this.lastNumber;
        this.lastNumber = frame.id;
        chunks.push((chunk = { roomTick: frame.roomTick, frames: [] }));
      } else chunk = null;
    }
    return chunks;
  }
}
