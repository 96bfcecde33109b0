// Stations, their bays and their connections.
import { Module } from '@nestjs/common';
import { BaysController } from './bays.controller';
import { BaysService } from './bays.service';
import { ClaimsService } from './claims.service';
import { IncidentsService } from './incidents.service';
import { ScreensService } from './screens.service';
import { SignalsController } from './signals.controller';
import { SignalsService } from './signals.service';
import { StationsController } from './stations.controller';
import { StationsGateway } from './stations.gateway';
import { StationsService } from './stations.service';

@Module({
  controllers: [StationsController, SignalsController, BaysController],
  providers: [
    StationsService,
    BaysService,
    ScreensService,
    ClaimsService,
    IncidentsService,
    SignalsService,
    StationsGateway,
  ],
  exports: [StationsService, BaysService, ScreensService],
})
export class StationsModule {}
