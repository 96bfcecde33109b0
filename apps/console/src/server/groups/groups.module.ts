// Checking a group in, and flying it again.
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { PilotsModule } from '../pilots/pilots.module';
import { PresetsModule } from '../presets/presets.module';
import { RunningModule } from '../running/running.module';
import { StationsModule } from '../stations/stations.module';
import { BerthsService } from './berths.service';
import { FlyersService } from './flyers.service';
import { GroupsController } from './groups.controller';
import { GroupsService } from './groups.service';
import { WalkInsService } from './walk-ins.service';

@Module({
  imports: [MissionsModule, PilotsModule, PresetsModule, RunningModule, StationsModule],
  controllers: [GroupsController],
  providers: [GroupsService, BerthsService, FlyersService, WalkInsService],
  exports: [BerthsService, FlyersService, GroupsService, WalkInsService],
})
export class GroupsModule {}
