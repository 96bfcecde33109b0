// The read-only feed behind `/watch`, which a lobby screen also uses to follow another bay.
import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { MissionsModule } from '../missions/missions.module';
import { VenueModule } from '../venue/venue.module';
import { RelaysModule } from './relays.module';
import { StreamsService } from './streams.service';
import { SpectatorsController } from './spectators.controller';
import { SpectatorsGateway } from './spectators.gateway';
import { SpectatorsService } from './spectators.service';

@Module({
  imports: [AccessModule, MissionsModule, RelaysModule, VenueModule],
  controllers: [SpectatorsController],
  providers: [StreamsService, SpectatorsService, SpectatorsGateway],
  exports: [SpectatorsService, RelaysModule],
})
export class SpectatorsModule {}
