// One spectator's connection. It is sent only as much as it has shown that it can take in, so
// nothing piles up for a slow one: not here, not in the kernel, and not on the Wi-Fi.
import {
  concatBytes,
  type WatchEvents,
  type WatchGuide,
  type WatchRequests,
} from '@podbay/formats';
import { isDeepStrictEqual } from 'node:util';
import type { Socket } from 'socket.io';
import type { WatchStream } from './watch-stream';

export type WatchSocket = Socket<WatchRequests, WatchEvents>;

/** Chunks and messages. It is two seconds of chunks; the message that passes it is the last. */
export const MAX_UNANSWERED = 20;

export class Spectator {
  private showing: { guide: WatchGuide; stream: WatchStream | null } | undefined;
  private sent: { guide?: WatchGuide; opening?: Uint8Array; chunk: number | null } = {
    chunk: null,
  };
  private unanswered = 0;

  constructor(private readonly socket: WatchSocket) {}

  /** Only the latest counts, so a spectator that is behind misses those in between. */
  show(guide: WatchGuide, stream: WatchStream | null): void {
    const { guide: last } = this.sent;
    if (stream !== this.showing?.stream) this.sent = { guide: last, chunk: null };
    this.showing = { guide: last && isDeepStrictEqual(last, guide) ? last : guide, stream };
  }

  /** Sends what it has not had, unless it is too far behind. */
  serve(): void {
    if (!this.showing || this.unanswered >= MAX_UNANSWERED) return;
    const { socket, sent } = this;
    const { guide, stream } = this.showing;
    if (guide !== sent.guide) socket.emit('guide', (sent.guide = guide), this.expectAnswer(1));
    if (!stream) return;
    const { opening } = stream;
    if (opening !== sent.opening)
      socket.emit('opening', (sent.opening = opening), this.expectAnswer(1));
    const chunks = stream.after(sent.chunk, guide.settings.delaySeconds);
    const last = chunks.at(-1);
    if (!last) return;
    sent.chunk = last.number;
    const bytes = chunks.length > 1 ? concatBytes(chunks.map((chunk) => chunk.bytes)) : last.bytes;
    socket.emit('chunks', bytes, this.expectAnswer(chunks.length));
  }

  private expectAnswer(count: number): () => void {
    this.unanswered += count;
    return () => (this.unanswered -= count);
  }
}
