// The console's end of the feed to its relays, and what the operator is told of them. Without
// `--redis` it does nothing, and Redis's client is never loaded.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { HealthReport } from '@podbay/formats';
import { AssetStore } from '../content/asset-store';
import { Alarms } from '../core/alarms';
import { ConsoleOptions } from '../core/options';
import { Bulletins } from './feed/bulletins';
import { Census } from './feed/census';
import type { FeedLink } from './feed/feed-link';
import { FEED_VERSION, reportSchema, type Bulletin, type Envelope } from './feed/messages';
import { Shipper } from './feed/shipper';
import type { Listing } from './listing';

/** Redis may be away for this long, as when either has just started, before the operator is troubled. */
const GRACE_MS = 2000;

@Injectable()
export class RelaysService implements OnModuleInit, OnModuleDestroy {
  private readonly bulletins = new Bulletins();
  private readonly census = new Census();
  private readonly shipper = new Shipper(
    (sha256) => this.assets.read(sha256),
    (sha256) => this.bulletins.listsAsset(sha256),
  );
  private link: FeedLink | undefined;
  private faultSinceMs: number | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly alarms: Alarms,
    private readonly assets: AssetStore,
  ) {}

  async onModuleInit(): Promise<void> {
    const { redis } = this.options;
    if (!redis) return;
    const feed = await import('./feed/feed-link');
    this.link = new feed.FeedLink(redis, 'console', (envelope) => this.hear(envelope));
  }

  onModuleDestroy(): void {
    this.link?.close();
  }

  get isOn(): boolean {
    return this.link !== undefined;
  }

  /** For its first listing. */
  get isWaiting(): boolean {
    return this.isOn && !this.bulletins.hasListing;
  }

  get state(): HealthReport['relays'] {
    if (!this.link) return null;
    const { relays } = this.census;
    const spectators = relays.reduce((sum, relay) => sum + relay.spectators, 0);
    return { isLinked: this.link.fault === null, count: relays.length, spectators };
  }

  list(listing: Listing): void {
    if (this.link) this.bulletins.list(listing);
  }

  /** Call this on each beat. */
  serve(): void {
    const { link, census } = this;
    if (!link) return;
    const nowMs = performance.now();
    census.forgetSilent(nowMs);
    const bulletin = link.canSend && this.bulletins.next(nowMs, census.relays.length > 0);
    if (bulletin) link.send(bulletin);
    if (link.canSend) void this.ship(link, nowMs);
    this.warnOfTrouble(link.fault, nowMs);
  }

  private async ship(link: FeedLink, nowMs: number): Promise<void> {
    const pieces = await this.shipper.next(nowMs);
    if (pieces.length > 0) link.send({ excerpts: [], pieces } satisfies Bulletin);
  }

  private hear({ role, sender, version, body }: Envelope): void {
    const isOurs = role === 'relay' && version === FEED_VERSION;
    const report = isOurs ? reportSchema.safeParse(body).data : undefined;
    const spectators = report?.spectators ?? 0;
    this.census.note(sender, { role, version, spectators, heardMs: performance.now() });
    if (report?.isBehind) this.bulletins.askToCatchUp();
    this.shipper.ask(report?.wanted ?? []);
  }

  private warnOfTrouble(fault: string | null, nowMs: number): void {
    this.faultSinceMs = fault ? (this.faultSinceMs ?? nowMs) : undefined;
    const { otherVersion, hasOtherConsole } = this.census;
    const redis = `Redis at ${this.options.redis?.name}`;
    this.setAlarm(
      'redis',
      nowMs - (this.faultSinceMs ?? nowMs) > GRACE_MS &&
        `Relays have no picture, because of ${redis}: ${fault}. Missions go on, and the picture comes back by itself when Redis does.`,
    );
    this.setAlarm(
      'relay-version',
      otherVersion !== undefined &&
        `A relay runs Podbay ${otherVersion}, and shows nothing. Install ${FEED_VERSION} on it, and restart it.`,
    );
    this.setAlarm(
      'redis-shared',
      hasOtherConsole &&
        `Another console uses the same database of ${redis}, so relays may show either. End each console's --redis URL, and its relays', with a number of its own, such as /1.`,
    );
  }

  private setAlarm(key: string, message: string | false): void {
    if (message) this.alarms.raise(key, { level: 'alarm', message });
    else this.alarms.clear(key);
  }
}
