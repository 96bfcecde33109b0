// Draws up what the console publishes. There is one bulletin for all relays, whatever their audiences.
import { MAX_DELAY_SECONDS } from '@podbay/formats';
import { isDeepStrictEqual } from 'node:util';
import { namesAsset, publicShowings, type Listing, type Stream } from '../listing';
import { HEARTBEAT_MS, toBase64, type Bulletin, type Excerpt, type Notice } from './messages';

/** However many relays ask, and however often. */
const CATCH_UP_INTERVAL_MS = 1000;

export class Bulletins {
  private notice: Notice | undefined;
  private streams: Stream[] = [];
  private sent = new WeakMap<Stream, { opening: Uint8Array; chunk: number }>();
  private noticeDueMs = 0;
  private catchUp = { isAsked: false, allowedMs: 0 };

  get hasListing(): boolean {
    return this.notice !== undefined;
  }

  /** Only what a stranger may see leaves the console. */
  list(listing: Listing): void {
    const { venueName, settings, watchOpen } = listing;
    const open = publicShowings(listing);
    const notice: Notice = {
      venueName,
      settings,
      watchOpen,
      showings: open.map(
        ({ stream, missionId, bay, stage, callsigns, settings, scores, isVoid }) => ({
          streamId: stream.id,
          missionId,
          bay,
          stage,
          callsigns,
          settings,
          scores,
          isVoid,
        }),
      ),
    };
    if (!isDeepStrictEqual(notice, this.notice)) this.noticeDueMs = 0;
    this.notice = notice;
    this.streams = open.map(({ stream }) => stream);
  }

  listsAsset(sha256: string): boolean {
    return this.streams.some((stream) => namesAsset(stream, sha256));
  }

  askToCatchUp(): void {
    this.catchUp.isAsked = true;
  }

  /** Null when there is no news. With no relay to hear them, streams are left unencoded. */
  next(nowMs: number, hasRelays: boolean): Bulletin | null {
    if (this.catchUp.isAsked && nowMs >= this.catchUp.allowedMs) {
      this.catchUp = { isAsked: false, allowedMs: nowMs + CATCH_UP_INTERVAL_MS };
      this.sent = new WeakMap();
    }
    const excerpts = hasRelays ? this.streams.flatMap((stream) => this.newsOf(stream) ?? []) : [];
    if (nowMs < this.noticeDueMs) return excerpts.length > 0 ? { excerpts } : null;
    this.noticeDueMs = nowMs + HEARTBEAT_MS;
    return { notice: this.notice, excerpts };
  }

  private newsOf(stream: Stream): Excerpt | null {
    const { id: streamId, opening } = stream;
    const sent = this.sent.get(stream);
    const from = sent?.opening === opening ? sent.chunk : null;
    const chunks = stream.chunks.after(from, MAX_DELAY_SECONDS);
    const last = chunks.at(-1);
    if (!opening || !last) return null;
    this.sent.set(stream, { opening, chunk: last.number });
    return {
      streamId,
      opening: from === null ? toBase64(opening) : undefined,
      chunks: chunks.map((chunk) => ({ ...chunk, bytes: toBase64(chunk.bytes) })),
    };
  }
}
