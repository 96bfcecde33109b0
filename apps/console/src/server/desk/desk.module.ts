// The live state that operators' screens are pushed.
import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { MissionsModule } from '../missions/missions.module';
import { SignUpsModule } from '../sign-ups/sign-ups.module';
import { StationsModule } from '../stations/stations.module';
import { DeskGateway } from './desk.gateway';
import { DeskService } from './desk.service';
import { LiveMapController } from './live-map.controller';
import { LiveMapService } from './live-map.service';

@Module({
  imports: [AccessModule, MissionsModule, SignUpsModule, StationsModule],
  controllers: [LiveMapController],
  providers: [DeskService, LiveMapService, DeskGateway],
})
export class DeskModule {}
