// Sends relays the assets that they ask for, a little on each beat, so that no picture waits behind
// one. Every relay hears every piece, so an asset crosses the venue's uplink once.
import type { AssetSource } from '@podbay/formats';
import { PIECE_BYTES, toBase64, type Piece, type PieceId } from './messages';

/** An ask that crossed its answer on the way is no reason to send a piece twice. */
const RESEND_MS = 1000;
const MAX_ASKED = 256;

export class Shipper {
  /** Oldest first. */
  private readonly asked = new Map<string, PieceId>();
  private readonly sentMs = new Map<string, number>();
  /** A large asset is read once for all its pieces. */
  private open: { sha256: string; bytes: Promise<Uint8Array | null> } | undefined;
  private isBusy = false;

  constructor(
    private readonly source: AssetSource,
    /** Whether a stranger may have it. */
    private readonly isPublic: (sha256: string) => boolean,
  ) {}

  ask(pieces: readonly PieceId[]): void {
    for (const piece of pieces) {
      const key = `${piece.sha256} ${piece.index}`;
      if (!this.sentMs.has(key) && this.asked.size < MAX_ASKED) this.asked.set(key, piece);
    }
  }

  /** Call this on each beat. It gives about a piece's worth, or nothing. */
  async next(nowMs: number): Promise<Piece[]> {
    for (const [key, atMs] of this.sentMs) if (nowMs - atMs >= RESEND_MS) this.sentMs.delete(key);
    if (this.isBusy) return [];
    if (this.asked.size === 0 && this.sentMs.size === 0) this.open = undefined;
    this.isBusy = true;
    const pieces: Piece[] = [];
    let room = PIECE_BYTES;
    for (const [key, { sha256, index }] of this.asked) {
      if (room <= 0) break;
      this.asked.delete(key);
      if (!this.isPublic(sha256)) continue;
      this.sentMs.set(key, nowMs);
      const whole = await this.read(sha256);
      const bytes = whole?.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
      pieces.push({ sha256, index, bytes: bytes ? toBase64(bytes) : null });
      room -= bytes?.length ?? 0;
    }
    this.isBusy = false;
    return pieces;
  }

  private read(sha256: string): Promise<Uint8Array | null> {
    if (this.open?.sha256 !== sha256) {
      this.open = { sha256, bytes: this.source(sha256).catch(() => null) };
    }
    return this.open.bytes;
  }
}
