// Watching the disk and the database, and saying how the console is doing.
import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { RelaysModule } from '../spectators/relays.module';
import { DatabaseWatch } from './database-watch';
import { DiskWatch } from './disk-watch';
import { HealthController } from './health.controller';
import { HealthService } from './health.service';
import { WholeRecordsInterceptor } from './whole-records.interceptor';

@Module({
  imports: [RelaysModule],
  controllers: [HealthController],
  providers: [
    HealthService,
    DiskWatch,
    DatabaseWatch,
    { provide: APP_INTERCEPTOR, useClass: WholeRecordsInterceptor },
  ],
  exports: [DiskWatch],
})
export class HealthModule {}
