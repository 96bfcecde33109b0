// The roster.
import { Module } from '@nestjs/common';
import { BlocklistService } from './blocklist.service';
import { PilotViews } from './pilot-views.service';
import { PilotsController } from './pilots.controller';
import { PilotsService } from './pilots.service';
import { SearchService } from './search.service';

@Module({
  controllers: [PilotsController],
  providers: [BlocklistService, PilotViews, PilotsService, SearchService],
  exports: [BlocklistService],
})
export class PilotsModule {}
