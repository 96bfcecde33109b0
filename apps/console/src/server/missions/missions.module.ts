// Missions as they are scheduled and shown. Flying them is the running module's job.
import { Module } from '@nestjs/common';
import { StationsModule } from '../stations/stations.module';
import { LoadedMissions } from './loaded-missions';
import { MissionViewsService } from './mission-views.service';
import { MissionsController } from './missions.controller';
import { ScheduleService } from './schedule.service';

@Module({
  imports: [StationsModule],
  controllers: [MissionsController],
  providers: [ScheduleService, MissionViewsService, LoadedMissions],
  exports: [ScheduleService, MissionViewsService, LoadedMissions],
})
export class MissionsModule {}
