// A relay at work: it hears the feed, serves its audience from what it has heard, and reports back.
import { spectatorHelloSchema } from '@podbay/formats';
import type { Logger } from 'pino';
import { Audience } from '../server/spectators/audience';
import { FeedLink } from '../server/spectators/feed/feed-link';
import { FEED_VERSION, HEARTBEAT_MS, type Report } from '../server/spectators/feed/messages';
import type { RedisAddress } from '../server/spectators/feed/redis-address';
import { CHUNK_INTERVAL_MS } from '../server/spectators/listing';
import type { WatchSocket } from '../server/spectators/spectator';
import type { Depot } from './depot';
import { Mirror } from './mirror';

/** A message costs far more than its bytes, so a delayed picture gets four chunks in each. */
const BEATS_PER_TURN = 4;
/** A relay that has just started is given this long to hear its console, before it complains. */
const SETTLING_MS = 3 * HEARTBEAT_MS;

export class Relay {
  private readonly mirror = new Mirror();
  private readonly audience: Audience;
  private readonly link: FeedLink;
  /** The console's chunks set the beat, so that none waits here. This keeps it going without them. */
  private readonly beat = setInterval(() => this.serve(), 2 * CHUNK_INTERVAL_MS);
  private readonly startedMs = performance.now();
  private reported = { atMs: -Infinity, needs: '' };
  private logged: string | null = null;

  constructor(
    private readonly redis: RedisAddress,
    places: number,
    private readonly log: Logger,
  ) {
    this.audience = new Audience({ places, beatsPerTurn: BEATS_PER_TURN });
    let isDue = false;
    this.link = new FeedLink(redis, 'relay', (envelope) => {
      if (!this.mirror.hear(envelope, performance.now()) || isDue) return;
      // A relay that has fallen behind reads all that has come, and then serves it in one go.
      isDue = true;
      setImmediate(() => {
        isDue = false;
        this.beat.refresh();
        this.serve();
      });
    });
  }

  get spectators(): number {
    return this.audience.size;
  }

  /** Why it has no picture to give, or null. */
  get trouble(): string | null {
    const { listing, consoleVersion } = this.mirror;
    if (listing.fault === 'version') {
      return `The console runs Podbay ${consoleVersion}, and this relay ${FEED_VERSION}. They must be the same.`;
    }
    const { fault } = this.link;
    if (fault) return `There is no feed from Redis: ${fault}.`;
    return listing.fault ? 'No console is heard. Start it with the same --redis URL.' : null;
  }

  /** It has no database to check an authorization against, so everyone is a stranger. */
  admit(socket: WatchSocket): void {
    const { data: hello } = spectatorHelloSchema.safeParse(socket.handshake.auth);
    if (hello) this.audience.admit(socket, { ...hello, authorization: undefined });
    else socket.disconnect(true);
  }

  findAsset(sha256: string): ReturnType<Depot['find']> {
    return this.mirror.depot.find(sha256, performance.now());
  }

  close(): void {
    clearInterval(this.beat);
    this.link.close();
  }

  private serve(): void {
    const nowMs = performance.now();
    this.mirror.checkForSilence(nowMs);
    this.audience.usher(this.mirror.listing);
    this.audience.serve();
    this.report(nowMs);
    if (nowMs - this.startedMs > SETTLING_MS) this.logChange(this.trouble);
  }

  private report(nowMs: number): void {
    const { isBehind, depot } = this.mirror;
    const wanted = depot.wanted(nowMs);
    const needs = JSON.stringify([isBehind, wanted]);
    const isDue = nowMs - this.reported.atMs >= HEARTBEAT_MS || needs !== this.reported.needs;
    if (!isDue || !this.link.canSend) return;
    this.reported = { atMs: nowMs, needs };
    this.link.send({ spectators: this.spectators, isBehind, wanted } satisfies Report);
  }

  private logChange(trouble: string | null): void {
    if (trouble === this.logged) return;
    this.logged = trouble;
    if (trouble) this.log.warn({ event: 'relay.cut-off', redis: this.redis.name }, trouble);
    else this.log.info({ event: 'relay.on-air' }, 'The feed is back');
  }
}
