// Stations, their bays and their connections.
import { Module } from '@nestjs/common';
import { BaysController } from './bays.controller';
import { BaysService } from './bays.service';
import { ClaimsService } from './claims.service';
import { ScreensService } from './screens.service';
import { StationsController } from './stations.controller';
import { StationsGateway } from './stations.gateway';
import { StationsService } from './stations.service';

@Module({
  controllers: [StationsController, BaysController],
  providers: [StationsService, BaysService, ScreensService, ClaimsService, StationsGateway],
  exports: [StationsService, BaysService, ScreensService],
})
export class StationsModule {}
