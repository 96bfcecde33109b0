// Videos of missions: the queue of them, the stations that render them, and their files.
import { Module } from '@nestjs/common';
import { CareersModule } from '../careers/careers.module';
import { SheetsModule } from '../sheets/sheets.module';
import { SpoolsModule } from '../spools/spools.module';
import { StationsModule } from '../stations/stations.module';
import { VenueModule } from '../venue/venue.module';
import { AutoTapesService } from './auto-tapes.service';
import { JobsController } from './jobs.controller';
import { JobsService } from './jobs.service';
import { Leases } from './leases';
import { SharedTapesController } from './shared-tapes.controller';
import { TapeFiles } from './tape-files';
import { TapesController } from './tapes.controller';
import { TapesService } from './tapes.service';
import { TapeViewsService } from './views.service';

@Module({
  imports: [CareersModule, SheetsModule, SpoolsModule, StationsModule, VenueModule],
  controllers: [TapesController, SharedTapesController, JobsController],
  providers: [TapesService, TapeViewsService, JobsService, AutoTapesService, TapeFiles, Leases],
  exports: [TapesService],
})
export class TapesModule {}
