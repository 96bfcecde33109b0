// The console's side of the debrief room.
import { Module } from '@nestjs/common';
import { SpoolsModule } from '../spools/spools.module';
import { StationsModule } from '../stations/stations.module';
import { VenueModule } from '../venue/venue.module';
import { DebriefsController } from './debriefs.controller';
import { DebriefsService } from './debriefs.service';

@Module({
  imports: [SpoolsModule, StationsModule, VenueModule],
  controllers: [DebriefsController],
  providers: [DebriefsService],
})
export class DebriefsModule {}
