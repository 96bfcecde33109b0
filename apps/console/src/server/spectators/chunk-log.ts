// The latest chunks of a stream, kept for long enough that a newcomer's delayed picture can start at once.
import { concatBytes, MAX_DELAY_SECONDS } from '@podbay/formats';
import { toTicks } from '@podbay/sim';

export interface Chunk {
  number: number;
  roomTick: number;
  /** Deltas restart at each snapshot, so these are the only places where a reader can come in. */
  isSnapshot: boolean;
  readonly bytes: Uint8Array;
}

/** Chunks as one message. */
export interface Parcel {
  bytes: Uint8Array;
  count: number;
  lastNumber: number;
}

export class ChunkLog {
  /** Oldest first, with none missing. The first is a snapshot. */
  private readonly chunks: Chunk[] = [];
  /** Those made since the last chunk, so that readers who are level share their bytes. */
  private readonly parcels = new Map<string, Parcel>();

  get last(): Chunk | undefined {
    return this.chunks.at(-1);
  }

  add(chunk: Chunk): void {
    this.chunks.push(chunk);
    this.parcels.clear();
    if (chunk.isSnapshot) this.chunks.splice(0, this.startFor(MAX_DELAY_SECONDS));
  }

  /** What a reader who has had chunk `number` needs now. It skips whatever is too old to be shown. */
  after(number: number | null, delaySeconds: number): Chunk[] {
    const next = number === null ? 0 : number + 1 - (this.chunks[0]?.number ?? 0);
    return this.chunks.slice(Math.max(next, this.startFor(delaySeconds)));
  }

  /** The same, as one message. Null when there is nothing new. */
  parcelAfter(number: number | null, delaySeconds: number): Parcel | null {
    if (number === this.last?.number) return null;
    const key = `${number} ${delaySeconds}`;
    const parcel = this.parcels.get(key) ?? parcelOf(this.after(number, delaySeconds));
    if (parcel) this.parcels.set(key, parcel);
    return parcel;
  }

  /** Where the latest snapshot is that a picture with this delay has reached. */
  private startFor(delaySeconds: number): number {
    // The second to spare keeps a reader who is on time from ever being skipped.
    const shown = (this.last?.roomTick ?? 0) - toTicks(delaySeconds + 1);
    const index = this.chunks.findLastIndex((chunk) => chunk.isSnapshot && chunk.roomTick <= shown);
    return Math.max(0, index);
  }
}

function parcelOf(chunks: readonly Chunk[]): Parcel | null {
  const last = chunks.at(-1);
  if (!last) return null;
  const bytes = concatBytes(chunks.map((chunk) => chunk.bytes));
  return { bytes, count: chunks.length, lastNumber: last.number };
}
