// Lets spectators in, decides what each is shown, and serves them all on one beat of its own.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import {
  DEFAULT_BROADCAST,
  MAX_SPECTATORS,
  tuningSchema,
  WIRE_VERSION,
  type BayOnAir,
  type SpectatorHello,
  type Tuning,
  type WatchClosure,
  type WatchGuide,
} from '@podbay/formats';
import { interval, merge, type Subscription } from 'rxjs';
import { CallersService } from '../access/callers.service';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import { VenueService } from '../venue/venue.service';
import { choose } from './choose';
import { StreamsService, type Showing } from './streams.service';
import { Spectator, type WatchSocket } from './spectator';

/** A sixth as many messages as a station gets, for a wait that the picture's delay hides. */
const CHUNK_INTERVAL_MS = 100;

interface Ticket {
  tuning: Tuning;
  /** The mission that it was last shown, on this connection or the one before. */
  watchingId: number | undefined;
  /** Kept only while the console knows it. */
  authorization: string | undefined;
}

@Injectable()
export class SpectatorsService implements OnModuleInit, OnModuleDestroy {
  private readonly audience = new Map<Spectator, Ticket>();
  private subscriptions: Subscription[] = [];
  private venue = { venueName: '', settings: DEFAULT_BROADCAST, watchOpen: false };
  /** What spectators ask for waits for the beat, so that no number of them can keep the console busy. */
  private isReviewDue = false;
  private readonly review: () => void;

  constructor(
    turns: Turns,
    private readonly changes: Changes,
    private readonly callers: CallersService,
    private readonly settings: VenueService,
    private readonly streams: StreamsService,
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
    const { wireVersion, tuning, watchingId, authorization } = hello;
    const spectator = new Spectator(socket);
    const refusal = wireVersion === WIRE_VERSION ? this.refusalOf(authorization) : 'version';
    if (refusal) {
      spectator.show(this.closedGuide(refusal), null);
      spectator.serve();
      return void socket.disconnect(true);
    }
    const ticket: Ticket = { tuning, watchingId, authorization };
    this.audience.set(spectator, ticket);
    socket.on('disconnect', () => this.audience.delete(spectator));
    socket.on('tune', (request: unknown) => {
      ticket.tuning = tuningSchema.safeParse(request).data ?? ticket.tuning;
      this.isReviewDue = true;
    });
    this.isReviewDue = true;
  }

  private refusalOf(authorization: string | undefined): WatchClosure | null {
    const strangers = [...this.audience.values()].filter((ticket) => !ticket.authorization);
    return !authorization && strangers.length >= MAX_SPECTATORS ? 'full' : null;
  }

  private beat(): void {
    if (this.streams.cut() || this.isReviewDue) this.review();
    this.isReviewDue = false;
    for (const spectator of this.audience.keys()) spectator.serve();
  }

  private async brief(): Promise<void> {
    this.streams.follow();
    if (this.audience.size === 0) return;
    const { venueName, director, delaySeconds, watchOpen } = await this.settings.settings();
    this.venue = { venueName, settings: { director, delaySeconds }, watchOpen };
    const showings = await this.streams.showings(this.venue.settings);
    for (const ticket of this.audience.values()) {
      if (!(await this.trusts(ticket.authorization))) ticket.authorization = undefined;
    }
    for (const [spectator, ticket] of this.audience) this.usher(spectator, ticket, showings);
  }

  private usher(spectator: Spectator, ticket: Ticket, showings: Showing[]): void {
    const { tuning, watchingId, authorization } = ticket;
    const { venueName, watchOpen } = this.venue;
    if (!watchOpen && !authorization) return spectator.show(this.closedGuide('off'), null);
    const open = showings.filter(({ isPublic }) => isPublic);
    // A station that names a trial or a drill may see it.
    const isByName = authorization && (tuning.missionId ?? tuning.bayId);
    const chosen = choose(isByName ? showings : open, tuning, watchingId);
    const { settings } = chosen ?? this.venue;
    ticket.watchingId = chosen?.missionId ?? watchingId;
    const onAir = chosen && {
      missionId: chosen.missionId,
      bayId: chosen.bay?.id ?? null,
      scores: chosen.scores,
      isVoid: chosen.isVoid,
    };
    spectator.show(
      { venueName, settings, closure: null, bays: baysOf(open), onAir: onAir ?? null },
      chosen?.stream ?? null,
    );
  }

  private closedGuide(closure: WatchClosure): WatchGuide {
    const { venueName, settings } = this.venue;
    return { venueName, settings, closure, bays: [], onAir: null };
  }
}

function baysOf(showings: readonly Showing[]): BayOnAir[] {
  const bays = new Map<number, BayOnAir>();
  for (const { bay, stage } of showings) {
    if (!bay || bays.get(bay.id)?.isLaunched) continue;
    bays.set(bay.id, { ...bay, isLaunched: stage !== 'boarding' });
  }
  return [...bays.values()].sort((a, b) => a.id - b.id);
}
