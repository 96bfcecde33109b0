// The part of the board that changes by the second: what is flying, and who flies next.
import { Injectable } from '@nestjs/common';
import type { Board, List, QueuedFlight, Settings } from '@podbay/formats';
import { NextFlights } from '../highlights/next-flights.service';
import { LiveScoresService } from './live-scores.service';

const LISTED_FLIGHTS = 12;
/** A queue that was read longer ago than this, with no board asking since, is not worth holding. */
const RECENT_MS = 5000;

export type NowAndNext = Pick<Board, 'live' | 'flights' | 'laterFlights'>;

@Injectable()
export class NowAndNextService {
  private shown: { queue: List<QueuedFlight>; atMs: number } | undefined;

  constructor(
    private readonly scores: LiveScoresService,
    private readonly next: NextFlights,
  ) {}

  async read(venue: Settings): Promise<NowAndNext> {
    // In this order, so that a queue which an end has moved is never taken for one from before it.
    const current = await this.next.list(LISTED_FLIGHTS, venue.timeZone);
    const { missions: live, isWithholdingResult } = await this.scores.read(venue);
    const queue = isWithholdingResult ? this.held() : current;
    this.shown = { queue, atMs: performance.now() };
    const flights = queue.items.filter(
      (flight) => !live.some(({ missionId }) => missionId === flight.missionId),
    );
    return { live, flights, laterFlights: queue.total - queue.items.length };
  }

  /** The queue moves when a mission ends, and a league's final names who got through. So it waits. */
  private held(): List<QueuedFlight> {
    const { shown } = this;
    const isRecent = shown && performance.now() - shown.atMs < RECENT_MS;
    return isRecent ? shown.queue : { items: [], total: 0 };
  }
}
