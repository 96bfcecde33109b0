// The live state that operators' screens are pushed.
import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { MissionsModule } from '../missions/missions.module';
import { StationsModule } from '../stations/stations.module';
import { DeskGateway } from './desk.gateway';
import { DeskService } from './desk.service';

@Module({
  imports: [AccessModule, MissionsModule, StationsModule],
  providers: [DeskService, DeskGateway],
})
export class DeskModule {}
