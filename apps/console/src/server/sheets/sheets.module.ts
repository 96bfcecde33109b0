// Score sheets, and the links to replays.
import { Module } from '@nestjs/common';
import { CareersModule } from '../careers/careers.module';
import { MissionsModule } from '../missions/missions.module';
import { PassesModule } from '../sign-ups/passes.module';
import { SignUpsModule } from '../sign-ups/sign-ups.module';
import { SpoolsModule } from '../spools/spools.module';
import { VenueModule } from '../venue/venue.module';
import { ReplaysService } from './replays.service';
import { SheetsController } from './sheets.controller';
import { SheetsService } from './sheets.service';
import { TalliesService } from './tallies.service';

@Module({
  imports: [CareersModule, PassesModule, SignUpsModule, MissionsModule, SpoolsModule, VenueModule],
  controllers: [SheetsController],
  providers: [ReplaysService, SheetsService, TalliesService],
  exports: [SheetsService, ReplaysService],
})
export class SheetsModule {}
