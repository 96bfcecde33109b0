// The day's plan: what flies when.
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { StationsModule } from '../stations/stations.module';
import { VenueModule } from '../venue/venue.module';
import { TimelineController } from './timeline.controller';
import { TimelineService } from './timeline.service';

@Module({
  imports: [MissionsModule, StationsModule, VenueModule],
  controllers: [TimelineController],
  providers: [TimelineService],
})
export class TimelineModule {}
