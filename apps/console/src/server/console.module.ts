// The console's features.
import { Module, type DynamicModule } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { CoreModule } from './core/core.module';
import type { ConsoleOptions } from './core/options';
import type { Database } from './database/database';
import { DemoModule } from './demo/demo.module';
import { DeskModule } from './desk/desk.module';
import { MissionsModule } from './missions/missions.module';
import { PilotsModule } from './pilots/pilots.module';
import { RunningModule } from './running/running.module';
import { SpoolsModule } from './spools/spools.module';
import { StationsModule } from './stations/stations.module';
import { TrialsModule } from './trials/trials.module';
import { VenueModule } from './venue/venue.module';

@Module({
  imports: [
    AccessModule,
    VenueModule,
    PilotsModule,
    StationsModule,
    MissionsModule,
    RunningModule,
    SpoolsModule,
    TrialsModule,
    DemoModule,
    DeskModule,
  ],
})
export class ConsoleModule {
  static with(options: ConsoleOptions, database: Database): DynamicModule {
    return { module: ConsoleModule, imports: [CoreModule.with(options, database)] };
  }
}
