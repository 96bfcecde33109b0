// The roster, its guests and the blocklist.
import { Module } from '@nestjs/common';
import { LogbookModule } from '../logbook/logbook.module';
import { VenueModule } from '../venue/venue.module';
import { BlocklistService } from './blocklist.service';
import { GuestsService } from './guests.service';
import { MergeService } from './merge.service';
import { PilotViews } from './pilot-views.service';
import { PilotsController } from './pilots.controller';
import { PilotsService } from './pilots.service';
import { RosterFilesService } from './roster-files.service';
import { RosterController } from './roster.controller';
import { SearchService } from './search.service';

@Module({
  imports: [LogbookModule, VenueModule],
  controllers: [PilotsController, RosterController],
  providers: [
    BlocklistService,
    GuestsService,
    MergeService,
    PilotViews,
    PilotsService,
    RosterFilesService,
    SearchService,
  ],
  exports: [BlocklistService, PilotViews],
})
export class PilotsModule {}
