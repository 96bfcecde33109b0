// "Try it".
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { RunningModule } from '../running/running.module';
import { StationsModule } from '../stations/stations.module';
import { TrialsController } from './trials.controller';
import { TrialsService } from './trials.service';

@Module({
  imports: [MissionsModule, RunningModule, StationsModule],
  controllers: [TrialsController],
  providers: [TrialsService],
})
export class TrialsModule {}
