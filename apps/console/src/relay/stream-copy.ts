// A relay's copy of one stream, from which it serves late joiners without troubling the console.
import { cardsIn, unpackOpening, type AssetCard } from '@podbay/formats';
import { ChunkLog } from '../server/spectators/chunk-log';
import { fromBase64, type Excerpt } from '../server/spectators/feed/messages';
import type { Stream } from '../server/spectators/listing';

export class StreamCopy implements Stream {
  opening: Uint8Array | null = null;
  chunks = new ChunkLog();
  /** Until it has been sent the whole stream, and again once it has missed a chunk. */
  isBehind = true;
  private packed: string | undefined;
  private cards: readonly AssetCard[] | undefined;

  constructor(readonly id: string) {}

  get assets(): readonly AssetCard[] {
    return (this.cards ??= this.opening ? cardsOf(this.opening) : []);
  }

  /** A chunk is never added after a gap, since no spectator could decode it. */
  take({ opening, chunks }: Excerpt): void {
    const [first] = chunks;
    if (!first) return;
    const nextNumber = (this.chunks.last?.number ?? -Infinity) + 1;
    const isWhole = opening !== undefined && first.isSnapshot;
    // What was missed may have been an amended opening, so only the whole stream mends it.
    this.isBehind = !isWhole && (this.isBehind || first.number > nextNumber);
    if (this.isBehind) return;

    // Every relay hears what one has asked for, and its crowd must not be sent the opening again.
    if (opening !== undefined && opening !== this.packed) {
      this.packed = opening;
      this.opening = fromBase64(opening);
      this.cards = undefined;
    }
    if (first.number > nextNumber) this.chunks = new ChunkLog();
    for (const chunk of chunks) {
      if (chunk.number >= nextNumber) this.chunks.add({ ...chunk, bytes: fromBase64(chunk.bytes) });
    }
  }
}

/** An opening that cannot be read is no reason for a relay to fall, with its other missions. */
function cardsOf(opening: Uint8Array): AssetCard[] {
  try {
    return cardsIn(unpackOpening(opening).files.content);
  } catch {
    return [];
  }
}
