// Backups: by hand and nightly, and restoring one.
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { VenueModule } from '../venue/venue.module';
import { BackupsController } from './backups.controller';
import { BackupsService } from './backups.service';
import { BackupJobs } from './jobs.service';
import { NightlyService } from './nightly.service';
import { RestoreService } from './restore.service';

@Module({
  imports: [MissionsModule, VenueModule],
  controllers: [BackupsController],
  providers: [BackupJobs, BackupsService, NightlyService, RestoreService],
})
export class BackupsModule {}
