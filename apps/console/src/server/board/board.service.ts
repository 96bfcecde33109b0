// Puts the lobby board together, once for however many screens are asking.
import { Injectable } from '@nestjs/common';
import type { Board, BoardQueue } from '@podbay/formats';
import { SignUpDoor } from '../sign-ups/door.service';
import { VenueService } from '../venue/venue.service';
import { BoardSettingsService } from './board-settings.service';
import { NoticesService } from './notices.service';
import { NowAndNextService } from './now-and-next.service';
import { orLast, sharedFor } from './readings';
import { StandingsService } from './standings.service';

const SHARED_MS = 500;

type OwnPart = Pick<Board, 'hasSidePanel' | 'logoUrl' | 'notices'>;

@Injectable()
export class BoardService {
  private readonly ownPart = orLast(() => this.readOwnPart(), {
    hasSidePanel: false,
    logoUrl: null,
    notices: [],
  });
  private readonly news = sharedFor(SHARED_MS, () => this.readNews());
  /** A recount of the ratings must not hold up the scores or the queue. */
  private readonly tables = sharedFor(
    SHARED_MS,
    orLast(() => this.standings.read(), { leaders: [], leagues: [] }),
  );

  constructor(
    private readonly venue: VenueService,
    private readonly settings: BoardSettingsService,
    private readonly notices: NoticesService,
    private readonly nowAndNext: NowAndNextService,
    private readonly standings: StandingsService,
    private readonly door: SignUpDoor,
  ) {}

  async read(): Promise<Board> {
    const tables = await this.tables();
    return { ...(await this.news()), ...tables };
  }

  async readQueue(): Promise<BoardQueue> {
    const { hasSidePanel, flights, laterFlights, joinUrl } = await this.news();
    return { hasSidePanel, flights, laterFlights, joinUrl };
  }

  private async readNews(): Promise<Omit<Board, 'leaders' | 'leagues'>> {
    const venue = await this.venue.settings();
    return {
      at: new Date().toISOString(),
      timeZone: venue.timeZone,
      venueName: venue.venueName,
      joinUrl: await this.door.joinUrl(),
      ...(await this.ownPart()),
      ...(await this.nowAndNext.read(venue)),
    };
  }

  private async readOwnPart(): Promise<OwnPart> {
    const { hasSidePanel, logo } = await this.settings.read();
    const notices = (await this.notices.list())
      .filter(({ hasEnded }) => !hasEnded)
      .map(({ id, heading, text }) => ({ id, heading, text }));
    return { hasSidePanel, logoUrl: logo?.url ?? null, notices };
  }
}
