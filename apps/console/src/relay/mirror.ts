// What a relay knows of its console: the listing, the streams and their assets, as the feed has told them.
import { isDeepStrictEqual } from 'node:util';
import { NOTHING_LISTED } from '../server/spectators/audience';
import {
  bulletinSchema,
  FEED_VERSION,
  SILENCE_MS,
  type Envelope,
  type Notice,
} from '../server/spectators/feed/messages';
import type { Listing } from '../server/spectators/listing';
import { Allegiance } from './allegiance';
import { Depot } from './depot';
import { StreamCopy } from './stream-copy';

export class Mirror {
  /** The same object until something in it changes. */
  listing: Listing = { ...NOTHING_LISTED, fault: 'silence' };
  consoleVersion: string | undefined;
  readonly depot = new Depot();
  private readonly allegiance = new Allegiance();
  private notice: Notice | undefined;
  private copies = new Map<string, StreamCopy>();
  private heardMs = -Infinity;

  get isBehind(): boolean {
    return [...this.copies.values()].some((copy) => copy.isBehind);
  }

  /** Says whether it was from its console. */
  hear({ role, sender, version, body }: Envelope, nowMs: number): boolean {
    if (role !== 'console' || !this.allegiance.heeds(sender, nowMs)) return false;
    this.heardMs = nowMs;
    this.consoleVersion = version;
    const bulletin = version === FEED_VERSION ? bulletinSchema.safeParse(body).data : undefined;
    if (!bulletin) {
      this.notice = undefined;
      this.copies.clear();
      this.depot.stock([]);
      this.setFault('version');
      return true;
    }
    const { notice, excerpts, pieces = [] } = bulletin;
    if (notice && !isDeepStrictEqual(notice, this.notice)) this.list(notice);
    for (const excerpt of excerpts) this.copies.get(excerpt.streamId)?.take(excerpt);
    if (notice || excerpts.some(({ opening }) => opening)) {
      this.depot.stock([...this.copies.values()].flatMap(({ assets }) => assets));
    }
    for (const piece of pieces) this.depot.take(piece, nowMs);
    if (this.notice) this.setFault(undefined);
    return true;
  }

  /** What it has stays on offer through a silence, so that its spectators carry on when that ends. */
  checkForSilence(nowMs: number): void {
    if (this.notice && nowMs - this.heardMs > SILENCE_MS) this.setFault('silence');
  }

  private list(notice: Notice): void {
    const showings = notice.showings.map(({ streamId, ...showing }) => {
      const stream = this.copies.get(streamId) ?? new StreamCopy(streamId);
      return { ...showing, stream, isPublic: true };
    });
    this.notice = notice;
    this.copies = new Map(showings.map(({ stream }) => [stream.id, stream]));
    this.listing = { ...notice, showings };
  }

  private setFault(fault: Listing['fault']): void {
    if (fault !== this.listing.fault) this.listing = { ...this.listing, fault };
  }
}
