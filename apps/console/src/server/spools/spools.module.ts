// Finished missions' recordings and results.
import { Module } from '@nestjs/common';
import { VenueModule } from '../venue/venue.module';
import { SpoolDoctor } from './spool-doctor';
import { SpoolsController } from './spools.controller';
import { SpoolsService } from './spools.service';

@Module({
  imports: [VenueModule],
  controllers: [SpoolsController],
  providers: [SpoolsService, SpoolDoctor],
  exports: [SpoolsService],
})
export class SpoolsModule {}
