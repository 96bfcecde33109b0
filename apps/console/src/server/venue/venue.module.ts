// The console itself.
import { Module } from '@nestjs/common';
import { ContentController, StationContentController } from './content.controller';
import { VenueController } from './venue.controller';
import { VenueService } from './venue.service';

@Module({
  controllers: [VenueController, ContentController, StationContentController],
  providers: [VenueService],
  exports: [VenueService],
})
export class VenueModule {}
