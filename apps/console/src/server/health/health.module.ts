// Watching the disk and the database, and saying how the console is doing.
import { Module } from '@nestjs/common';
import { DatabaseWatch } from './database-watch';
import { DiskWatch } from './disk-watch';
import { HealthController } from './health.controller';
import { HealthService } from './health.service';

@Module({
  controllers: [HealthController],
  providers: [HealthService, DiskWatch, DatabaseWatch],
  exports: [DiskWatch],
})
export class HealthModule {}
