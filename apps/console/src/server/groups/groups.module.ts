// Checking a group in, and flying it again.
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { PilotsModule } from '../pilots/pilots.module';
import { PresetsModule } from '../presets/presets.module';
import { StationsModule } from '../stations/stations.module';
import { BerthsService } from './berths.service';
import { FlyersService } from './flyers.service';
import { GroupsController } from './groups.controller';
import { GroupsService } from './groups.service';

@Module({
  imports: [MissionsModule, PilotsModule, PresetsModule, StationsModule],
  controllers: [GroupsController],
  providers: [GroupsService, BerthsService, FlyersService],
  exports: [BerthsService, FlyersService],
})
export class GroupsModule {}
