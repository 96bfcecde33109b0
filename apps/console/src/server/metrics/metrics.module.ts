// What Prometheus scrapes.
import { Module } from '@nestjs/common';
import { LoggingModule } from '../logging/logging.module';
import { MissionsModule } from '../missions/missions.module';
import { SpectatorsModule } from '../spectators/spectators.module';
import { StationsModule } from '../stations/stations.module';
import { Counts } from './counts';
import { Gauges } from './gauges';
import { MetricsController } from './metrics.controller';

@Module({
  imports: [LoggingModule, MissionsModule, SpectatorsModule, StationsModule],
  controllers: [MetricsController],
  providers: [Counts, Gauges],
})
export class MetricsModule {}
