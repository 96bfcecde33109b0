// The spectators of a console or of a relay: who is let in, and when each is served.
import {
  DEFAULT_BROADCAST,
  tuningSchema,
  WIRE_VERSION,
  type SpectatorHello,
} from '@podbay/formats';
import { closedGuide, viewOf, type Ticket } from './guide';
import type { Listing } from './listing';
import { Spectator, type WatchSocket } from './spectator';

/** A picture that is less delayed than this is sent each chunk as it comes. */
const LEISURELY_SECONDS = 2;

export const NOTHING_LISTED: Listing = {
  venueName: '',
  settings: DEFAULT_BROADCAST,
  watchOpen: true,
  showings: [],
};

export interface House {
  /** The venue's own stations take none. */
  places: number;
  /** A delayed picture is served on one beat in this many, each spectator in its turn. */
  beatsPerTurn: number;
}

export class Audience {
  private readonly members = new Map<Spectator, { ticket: Ticket; turn: number }>();
  private readonly trusted = new Set<Ticket>();
  /** What they ask for waits for `usher`, so that no number of requests can keep the process busy. */
  private readonly waiting = new Set<Spectator>();
  private listing = NOTHING_LISTED;
  private arrivals = 0;
  private beats = 0;

  constructor(private readonly house: House) {}

  get size(): number {
    return this.members.size;
  }

  get isWaiting(): boolean {
    return this.waiting.size > 0;
  }

  /** An `authorization` in the hello is taken as good. */
  admit(socket: WatchSocket, hello: SpectatorHello): void {
    const { wireVersion, tuning, watchingId, authorization } = hello;
    const spectator = new Spectator(socket, hello.takesBare);
    const isFull = !authorization && this.size - this.trusted.size >= this.house.places;
    if (wireVersion !== WIRE_VERSION || isFull) {
      const closure = wireVersion === WIRE_VERSION ? 'full' : 'version';
      spectator.show(closedGuide(this.listing, closure), null);
      spectator.serve();
      return void socket.disconnect(true);
    }
    const ticket: Ticket = { tuning, watchingId, authorization };
    this.members.set(spectator, { ticket, turn: this.arrivals++ % this.house.beatsPerTurn });
    this.waiting.add(spectator);
    if (authorization) this.trusted.add(ticket);
    socket.on('disconnect', () => {
      this.members.delete(spectator);
      this.waiting.delete(spectator);
      this.trusted.delete(ticket);
    });
    socket.on('tune', (request: unknown) => {
      ticket.tuning = tuningSchema.safeParse(request).data ?? ticket.tuning;
      this.waiting.add(spectator);
    });
  }

  /** Those whose authorization is no longer good become strangers. */
  async recheck(trusts: (authorization: string | undefined) => Promise<boolean>): Promise<void> {
    for (const ticket of this.trusted) {
      if (await trusts(ticket.authorization)) continue;
      ticket.authorization = undefined;
      this.trusted.delete(ticket);
    }
  }

  /** Chooses for those who wait, or for everyone if the listing is another than the last. */
  usher(listing: Listing): void {
    const due = listing === this.listing ? this.waiting : this.members.keys();
    this.listing = listing;
    for (const spectator of due) {
      const ticket = this.members.get(spectator)?.ticket;
      if (!ticket) continue;
      const { guide, stream } = viewOf(listing, ticket);
      ticket.watchingId = guide.onAir?.missionId ?? ticket.watchingId;
      spectator.show(guide, stream);
    }
    this.waiting.clear();
  }

  /** Call this on each beat. */
  serve(): void {
    const due = this.beats++ % this.house.beatsPerTurn;
    for (const [spectator, { turn }] of this.members) {
      if (turn === due || spectator.secondsInHand < LEISURELY_SECONDS) spectator.serve();
    }
  }
}
