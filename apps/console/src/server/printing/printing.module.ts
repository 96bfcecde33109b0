// Printing score sheets on a station that is marked as the printer.
import { Module } from '@nestjs/common';
import { SheetsModule } from '../sheets/sheets.module';
import { SpoolsModule } from '../spools/spools.module';
import { StationsModule } from '../stations/stations.module';
import { PrintJobsService } from './jobs.service';
import { PrinterController } from './printer.controller';
import { PrintingController } from './printing.controller';
import { PrintWatchService } from './watch.service';

@Module({
  imports: [SheetsModule, SpoolsModule, StationsModule],
  controllers: [PrintingController, PrinterController],
  providers: [PrintJobsService, PrintWatchService],
})
export class PrintingModule {}
