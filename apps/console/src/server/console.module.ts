// The console's features.
import { Module, type DynamicModule } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { AuditModule } from './audit/audit.module';
import { BackupsModule } from './backups/backups.module';
import { BalanceModule } from './balance/balance.module';
import { BoardModule } from './board/board.module';
import { CamerasModule } from './cameras/cameras.module';
import { CareersModule } from './careers/careers.module';
import { ContentModule } from './content/content.module';
import { CoreModule } from './core/core.module';
import type { ConsoleOptions } from './core/options';
import type { Database } from './database/database';
import { DebriefsModule } from './debriefs/debriefs.module';
import { DemoModule } from './demo/demo.module';
import { DeskModule } from './desk/desk.module';
import { DiscoveryModule } from './discovery/discovery.module';
import { GroupsModule } from './groups/groups.module';
import { HealthModule } from './health/health.module';
import { HighlightsModule } from './highlights/highlights.module';
import { LeaguesModule } from './leagues/leagues.module';
import { LibraryModule } from './library/library.module';
import { LogbookModule } from './logbook/logbook.module';
import { LoggingModule } from './logging/logging.module';
import { MetricsModule } from './metrics/metrics.module';
import { MissionsModule } from './missions/missions.module';
import { PartiesModule } from './parties/parties.module';
import { PilotsModule } from './pilots/pilots.module';
import { PresetsModule } from './presets/presets.module';
import { PrintingModule } from './printing/printing.module';
import { ReportsModule } from './reports/reports.module';
import { ResultsModule } from './results/results.module';
import { RunningModule } from './running/running.module';
import { SheetsModule } from './sheets/sheets.module';
import { SignUpsModule } from './sign-ups/sign-ups.module';
import { SignsModule } from './signs/signs.module';
import { SpectatorsModule } from './spectators/spectators.module';
import { SpoolsModule } from './spools/spools.module';
import { StationsModule } from './stations/stations.module';
import { TapesModule } from './tapes/tapes.module';
import { TimelineModule } from './timeline/timeline.module';
import { TrialsModule } from './trials/trials.module';
import { VenueModule } from './venue/venue.module';
import { WebhooksModule } from './webhooks/webhooks.module';

@Module({
  imports: [
    AccessModule,
    VenueModule,
    DiscoveryModule,
    HealthModule,
    PilotsModule,
    StationsModule,
    MissionsModule,
    RunningModule,
    ContentModule,
    SpoolsModule,
    TrialsModule,
    DemoModule,
    DeskModule,
    TimelineModule,
    GroupsModule,
    BalanceModule,
    PresetsModule,
    PartiesModule,
    LeaguesModule,
    ResultsModule,
    LogbookModule,
    CareersModule,
    SheetsModule,
    PrintingModule,
    SignsModule,
    CamerasModule,
    HighlightsModule,
    BoardModule,
    SignUpsModule,
    WebhooksModule,
    SpectatorsModule,
    DebriefsModule,
    TapesModule,
    LibraryModule,
    BackupsModule,
    AuditModule,
    ReportsModule,
    LoggingModule,
    MetricsModule,
  ],
})
export class ConsoleModule {
  static with(options: ConsoleOptions, database: Database): DynamicModule {
    return { module: ConsoleModule, imports: [CoreModule.with(options, database)] };
  }
}
