// The lobby board: what it shows, and the venue's own notices and logo.
import { Module } from '@nestjs/common';
import { HighlightsModule } from '../highlights/highlights.module';
import { LeaguesModule } from '../leagues/leagues.module';
import { LogbookModule } from '../logbook/logbook.module';
import { MissionsModule } from '../missions/missions.module';
import { SignUpsModule } from '../sign-ups/sign-ups.module';
import { VenueModule } from '../venue/venue.module';
import { BoardSettingsService } from './board-settings.service';
import { BoardController } from './board.controller';
import { BoardService } from './board.service';
import { LiveScoresService } from './live-scores.service';
import { NoticesController } from './notices.controller';
import { NoticesService } from './notices.service';
import { NowAndNextService } from './now-and-next.service';
import { StandingsService } from './standings.service';

@Module({
  imports: [
    HighlightsModule,
    LeaguesModule,
    LogbookModule,
    MissionsModule,
    SignUpsModule,
    VenueModule,
  ],
  controllers: [BoardController, NoticesController],
  providers: [
    BoardService,
    BoardSettingsService,
    LiveScoresService,
    NoticesService,
    NowAndNextService,
    StandingsService,
  ],
})
export class BoardModule {}
