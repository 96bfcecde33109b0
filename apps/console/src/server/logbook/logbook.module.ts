// Ratings and totals, which are derived from the results, and the leaderboard.
import { Module } from '@nestjs/common';
import { SpoolsModule } from '../spools/spools.module';
import { VenueModule } from '../venue/venue.module';
import { Leaderboard } from './leaderboard.service';
import { LogbookController } from './logbook.controller';
import { Logbook } from './logbook.service';
import { RecountService } from './recount.service';

@Module({
  imports: [SpoolsModule, VenueModule],
  controllers: [LogbookController],
  providers: [Leaderboard, Logbook, RecountService],
  exports: [Leaderboard, Logbook, RecountService],
})
export class LogbookModule {}
