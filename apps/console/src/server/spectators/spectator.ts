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
import type { Reel } from './reel';

export type WatchSocket = Socket<WatchRequests, WatchEvents>;

/** Clips and messages. It is two seconds of clips; the message that passes it is the last. */
export const MAX_UNANSWERED = 20;

export class Spectator {
  private showing: { guide: WatchGuide; reel: Reel | null } | undefined;
  private sent: { guide?: WatchGuide; opening?: Uint8Array; clip: number | null } = {
    clip: null,
  };
  private unanswered = 0;

  constructor(private readonly socket: WatchSocket) {}

  get reel(): Reel | null {
    return this.showing?.reel ?? null;
  }

  /** Only the latest counts, so a spectator that is behind misses those in between. */
  show(guide: WatchGuide, reel: Reel | null): void {
    const { guide: last } = this.sent;
    if (reel !== this.reel) this.sent = { guide: last, clip: null };
    this.showing = { guide: last && isDeepStrictEqual(last, guide) ? last : guide, reel };
  }

  /** Sends what it has not had, unless it is too far behind. */
  serve(): void {
    if (!this.showing || this.unanswered >= MAX_UNANSWERED) return;
    const { socket, sent } = this;
    const { guide, reel } = this.showing;
    if (guide !== sent.guide) socket.emit('guide', (sent.guide = guide), this.expectAnswer(1));
    if (!reel) return;
    const { opening } = reel;
    if (opening !== sent.opening)
      socket.emit('opening', (sent.opening = opening), this.expectAnswer(1));
    const clips = reel.after(sent.clip, guide.settings.delaySeconds);
    const last = clips.at(-1);
    if (!last) return;
    sent.clip = last.number;
    const bytes = clips.length > 1 ? concatBytes(clips.map((clip) => clip.bytes)) : last.bytes;
    socket.emit('clips', bytes, this.expectAnswer(clips.length));
  }

  private expectAnswer(count: number): () => void {
    this.unanswered += count;
    return () => (this.unanswered -= count);
  }
}
