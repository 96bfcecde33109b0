// A relay's copies of the assets that its missions name, put together from the feed's pieces.
import type { AssetCard } from '@podbay/formats';
import { sha256Of } from '../sha256';
import {
  fromBase64,
  MAX_WANTED_PIECES,
  PIECE_BYTES,
  type Piece,
  type PieceId,
} from '../server/spectators/feed/messages';

/** Of assets that no listed mission names, which the next may well name again. */
const MAX_SPARE_BYTES = 256 * 2 ** 20;
/** One that the console lacks is asked for again after this, as its pack may have been put back. */
const ABSENCE_MS = 30_000;

interface Copy {
  bytes: Buffer;
  /** The pieces that are yet to come. */
  lacking: Set<number>;
  absentUntilMs: number;
}

export class Depot {
  /** Those least lately named come first. */
  private readonly copies = new Map<string, Copy>();
  private named = new Map<string, Copy>();

  /** Takes the cards of every mission that is listed. */
  stock(cards: readonly Pick<AssetCard, 'sha256' | 'bytes'>[]): void {
    this.named = new Map();
    for (const { sha256, bytes } of cards) {
      const copy = this.copies.get(sha256) ?? blankCopy(bytes);
      this.copies.delete(sha256);
      this.copies.set(sha256, copy);
      this.named.set(sha256, copy);
    }
    const spares = [...this.copies].filter(([sha256]) => !this.named.has(sha256));
    let spareBytes = 0;
    for (const [sha256, { bytes }] of spares.reverse()) {
      if ((spareBytes += bytes.length) > MAX_SPARE_BYTES) this.copies.delete(sha256);
    }
  }

  /** Null for one that no listed mission names, or that the console lacks. */
  find(sha256: string, nowMs: number): Buffer | 'coming' | null {
    const copy = this.named.get(sha256);
    if (!copy || nowMs < copy.absentUntilMs) return null;
    return copy.lacking.size > 0 ? 'coming' : copy.bytes;
  }

  /** About a piece's worth. It asks for more only when those have come, which paces the console. */
  wanted(nowMs: number): PieceId[] {
    const pieces: PieceId[] = [];
    let room = PIECE_BYTES;
    for (const [sha256, { bytes, lacking, absentUntilMs }] of this.named) {
      const [index] = lacking;
      if (index === undefined || nowMs < absentUntilMs) continue;
      pieces.push({ sha256, index });
      room -= Math.min(bytes.length - index * PIECE_BYTES, PIECE_BYTES);
      if (room <= 0 || pieces.length === MAX_WANTED_PIECES) break;
    }
    return pieces;
  }

  /** Whichever relay asked for it. */
  take({ sha256, index, bytes }: Piece, nowMs: number): void {
    const copy = this.named.get(sha256);
    if (!copy?.lacking.has(index)) return;
    if (bytes === null) return void (copy.absentUntilMs = nowMs + ABSENCE_MS);
    Buffer.from(fromBase64(bytes)).copy(copy.bytes, index * PIECE_BYTES);
    copy.lacking.delete(index);
    if (copy.lacking.size > 0) return;
    // Browsers keep what they are given for good, so it must be the very asset.
    const isSound = sha256Of(copy.bytes) === sha256;
    copy.absentUntilMs = isSound ? 0 : nowMs + ABSENCE_MS;
    if (!isSound) copy.lacking = piecesOf(copy.bytes.length);
  }
}

function blankCopy(size: number): Copy {
  return { bytes: Buffer.alloc(size), lacking: piecesOf(size), absentUntilMs: 0 };
}

function piecesOf(size: number): Set<number> {
  return new Set(Array.from({ length: Math.ceil(size / PIECE_BYTES) }, (_, index) => index));
}
