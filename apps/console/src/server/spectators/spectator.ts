// One spectator's connection. It is sent only as much as it has shown that it can take in, so
// nothing piles up for a slow one: not here, not in the kernel, and not on the Wi-Fi.
import type { WatchEvents, WatchGuide, WatchRequests } from '@podbay/formats';
import { isDeepStrictEqual } from 'node:util';
import type { Socket } from 'socket.io';
import { sendBareFrame } from '../http/bare-frames';
import type { Stream } from './listing';

export type WatchSocket = Socket<WatchRequests, WatchEvents>;

/** Chunks and messages. It is two seconds of chunks; the message that passes it is the last. */
export const MAX_UNANSWERED = 20;
/** An answer costs more than the chunk that it is for, so only the message that passes this asks for one. */
const CHUNKS_PER_ANSWER = MAX_UNANSWERED / 2;

export class Spectator {
  private showing: { guide: WatchGuide; stream: Stream | null } | undefined;
  private sent: { guide?: WatchGuide; opening?: Uint8Array; chunk: number | null } = {
    chunk: null,
  };
  private unanswered = 0;
  private unasked = 0;

  constructor(
    private readonly socket: WatchSocket,
    private readonly takesBare = false,
  ) {}

  /** How far its picture runs behind its chunks. One that has had none has nothing in hand. */
  get secondsInHand(): number {
    return this.sent.chunk === null ? 0 : (this.showing?.guide.settings.delaySeconds ?? 0);
  }

  /** Only the latest counts, so a spectator that is behind misses those in between. */
  show(guide: WatchGuide, stream: Stream | null): void {
    const { guide: last } = this.sent;
    if (stream !== this.showing?.stream) this.sent = { guide: last, chunk: null };
    this.showing = { guide: last && isDeepStrictEqual(last, guide) ? last : guide, stream };
  }

  /** Sends what it has not had, unless it is too far behind. */
  serve(): void {
    if (!this.showing || this.unanswered + this.unasked >= MAX_UNANSWERED) return;
    const { socket, sent } = this;
    const { guide, stream } = this.showing;
    if (guide !== sent.guide) socket.emit('guide', (sent.guide = guide), this.expectAnswer());
    if (!stream?.opening) return;
    const { opening } = stream;
    if (opening !== sent.opening)
      socket.emit('opening', (sent.opening = opening), this.expectAnswer());
    const parcel = stream.chunks.parcelAfter(sent.chunk, guide.settings.delaySeconds);
    if (!parcel) return;
    sent.chunk = parcel.lastNumber;
    this.unasked += parcel.count;
    // Those who are level share a parcel, which is then framed once for them all.
    if (this.takesBare && this.unasked < CHUNKS_PER_ANSWER)
      sendBareFrame(socket.conn, parcel.bytes);
    else socket.emit('chunks', parcel.bytes, this.expectAnswer(0));
  }

  /** Messages arrive in order, so an answer stands for all that went before it. */
  private expectAnswer(more = 1): () => void {
    const count = this.unasked + more;
    this.unasked = 0;
    this.unanswered += count;
    return () => (this.unanswered -= count);
  }
}
