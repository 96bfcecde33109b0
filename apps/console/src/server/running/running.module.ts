// Flying missions, from the load to the stored result.
import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { CamerasModule } from '../cameras/cameras.module';
import { MenderService } from '../damage/mender.service';
import { Commits } from '../database/commits';
import { LogbookModule } from '../logbook/logbook.module';
import { MissionsModule } from '../missions/missions.module';
import { SpoolsModule } from '../spools/spools.module';
import { StationsModule } from '../stations/stations.module';
import { VenueModule } from '../venue/venue.module';
import { ChoicesService } from './choices.service';
import { ControlController } from './control.controller';
import { ControlService } from './control.service';
import { DispatcherService } from './dispatcher.service';
import { InFlightService } from './in-flight.service';
import { JournalSweeper } from './journal-sweeper';
import { LineUpsService } from './line-ups.service';
import { OrphansService } from './orphans.service';
import { OverridesController } from './overrides.controller';
import { ReFlyService } from './re-fly.service';
import { RecoveryService } from './recovery.service';
import { SeatingService } from './seating.service';
import { StationController } from './station.controller';
import { StepsService } from './steps.service';
import { SupervisorService } from './supervisor.service';
import { TimekeeperService } from './timekeeper.service';

@Module({
  imports: [
    AuditModule,
    CamerasModule,
    LogbookModule,
    MissionsModule,
    SpoolsModule,
    StationsModule,
    VenueModule,
  ],
  controllers: [ControlController, OverridesController, StationController],
  providers: [
    ControlService,
    Commits,
    JournalSweeper,
    StepsService,
    InFlightService,
    LineUpsService,
    SeatingService,
    ChoicesService,
    ReFlyService,
    SupervisorService,
    TimekeeperService,
    DispatcherService,
    OrphansService,
    MenderService,
    RecoveryService,
  ],
  exports: [StepsService, Commits],
})
export class RunningModule {}
