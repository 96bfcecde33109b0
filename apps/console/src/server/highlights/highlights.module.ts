// What lobby screens show between their own missions.
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { SpoolsModule } from '../spools/spools.module';
import { VenueModule } from '../venue/venue.module';
import { LobbyController } from './lobby.controller';
import { LobbyService } from './lobby.service';
import { NextFlights } from './next-flights.service';
import { ReelsService } from './reels.service';

@Module({
  imports: [MissionsModule, SpoolsModule, VenueModule],
  controllers: [LobbyController],
  providers: [LobbyService, NextFlights, ReelsService],
  exports: [NextFlights],
})
export class HighlightsModule {}
