// Lists what there is to watch, and serves the console's spectators and its relays on one beat of its own.
import {
  Injectable,
  NotFoundException,
  type OnModuleDestroy,
  type OnModuleInit,
} from '@nestjs/common';
import { MAX_SPECTATORS, type SpectatorHello } from '@podbay/formats';
import { interval, merge, type Subscription } from 'rxjs';
import { CallersService } from '../access/callers.service';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import { VenueService } from '../venue/venue.service';
import { Audience, NOTHING_LISTED } from './audience';
import { CHUNK_INTERVAL_MS, namesAsset, publicShowings, type Listing } from './listing';
import { RelaysService } from './relays.service';
import type { WatchSocket } from './spectator';
import { StreamsService } from './streams.service';

@Injectable()
export class SpectatorsService implements OnModuleInit, OnModuleDestroy {
  private readonly audience = new Audience({ places: MAX_SPECTATORS, beatsPerTurn: 1 });
  private subscriptions: Subscription[] = [];
  private readonly review: () => void;

  constructor(
    turns: Turns,
    private readonly changes: Changes,
    private readonly callers: CallersService,
    private readonly settings: VenueService,
    private readonly streams: StreamsService,
    private readonly relays: RelaysService,
  ) {
    this.review = turns.chore('brief the spectators', () => this.brief());
  }

  onModuleInit(): void {
    this.subscriptions = [
      merge(this.changes.state, this.changes.records).subscribe(this.review),
      interval(CHUNK_INTERVAL_MS).subscribe(() => this.beat()),
    ];
  }

  onModuleDestroy(): void {
    for (const subscription of this.subscriptions) subscription.unsubscribe();
  }

  get count(): number {
    return this.audience.size;
  }

  /** Whether the console knows this, as a paired station's or an API token's. */
  async trusts(authorization: string | undefined): Promise<boolean> {
    return (await this.callers.identify({ headers: { authorization }, secure: false })) !== null;
  }

  admit(socket: WatchSocket, hello: SpectatorHello): void {
    this.audience.admit(socket, hello);
  }

  /** @throws 404 unless a mission that a stranger may watch names that asset. */
  async assertOnShow(sha256: string): Promise<void> {
    const showings = publicShowings(await this.list());
    if (showings.some(({ stream }) => namesAsset(stream, sha256))) return;
    throw new NotFoundException('No mission that is on show has that asset.');
  }

  private beat(): void {
    if (this.streams.cut() || this.audience.isWaiting || this.relays.isWaiting) this.review();
    this.relays.serve();
    this.audience.serve();
  }

  private async brief(): Promise<void> {
    this.streams.follow();
    // The last listing would keep its missions' rooms alive until the next spectator came.
    if (this.audience.size === 0 && !this.relays.isOn) return this.audience.usher(NOTHING_LISTED);
    const listing = await this.list();
    this.relays.list(listing);
    await this.audience.recheck((authorization) => this.trusts(authorization));
    this.audience.usher(listing);
  }

  private async list(): Promise<Listing> {
    const { venueName, director, delaySeconds, watchOpen } = await this.settings.settings();
    const settings = { director, delaySeconds };
    return { venueName, settings, watchOpen, showings: await this.streams.showings(settings) };
  }
}
