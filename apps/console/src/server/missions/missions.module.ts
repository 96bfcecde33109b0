// Missions as they are scheduled and shown. Flying them is the running module's job.
import { Module } from '@nestjs/common';
import { PilotsModule } from '../pilots/pilots.module';
import { StationsModule } from '../stations/stations.module';
import { VenueModule } from '../venue/venue.module';
import { CrewService } from './crew.service';
import { LoadedMissions } from './loaded-missions';
import { MissionViewsService } from './mission-views.service';
import { MissionsController } from './missions.controller';
import { QueueService } from './queue.service';
import { ScheduleService } from './schedule.service';

@Module({
  imports: [PilotsModule, StationsModule, VenueModule],
  controllers: [MissionsController],
  providers: [ScheduleService, CrewService, QueueService, MissionViewsService, LoadedMissions],
  exports: [ScheduleService, CrewService, QueueService, MissionViewsService, LoadedMissions],
})
export class MissionsModule {}
