// Stations, their bays and their connections.
import { Module } from '@nestjs/common';
import { BaysController } from './bays.controller';
import { BaysService } from './bays.service';
import { Builds } from './builds';
import { ClaimsService } from './claims.service';
import { IncidentsService } from './incidents.service';
import { ScreensService } from './screens.service';
import { SetupsController } from './setups.controller';
import { SetupsService } from './setups.service';
import { SignalsController } from './signals.controller';
import { SignalsService } from './signals.service';
import { StationsController } from './stations.controller';
import { StationsGateway } from './stations.gateway';
import { StationsService } from './stations.service';

@Module({
  controllers: [StationsController, SetupsController, SignalsController, BaysController],
  providers: [
    StationsService,
    BaysService,
    ScreensService,
    Builds,
    ClaimsService,
    IncidentsService,
    SetupsService,
    SignalsService,
    StationsGateway,
  ],
  exports: [StationsService, BaysService, ScreensService, SetupsService, SignalsService],
})
export class StationsModule {}
