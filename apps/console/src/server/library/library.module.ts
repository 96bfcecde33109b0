// The library: finding, uploading and pinning spools, and pruning the old ones.
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { MissionsModule } from '../missions/missions.module';
import { SpoolsModule } from '../spools/spools.module';
import { StationsModule } from '../stations/stations.module';
import { TapesModule } from '../tapes/tapes.module';
import { VenueModule } from '../venue/venue.module';
import { CardsService } from './cards.service';
import { LibraryController } from './library.controller';
import { PrunerService } from './pruner.service';
import { RetentionController } from './retention.controller';
import { RetentionService } from './retention.service';
import { UploadsService } from './uploads.service';

@Module({
  imports: [AuditModule, MissionsModule, SpoolsModule, StationsModule, TapesModule, VenueModule],
  controllers: [LibraryController, RetentionController],
  providers: [CardsService, UploadsService, RetentionService, PrunerService],
})
export class LibraryModule {}
