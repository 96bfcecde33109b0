// Pilots' careers: ranks, achievements and records, read from the logbook.
import { Module } from '@nestjs/common';
import { LogbookModule } from '../logbook/logbook.module';
import { CareersController } from './careers.controller';
import { CareersService } from './careers.service';
import { Flights } from './flights.service';
import { CareerNewsService } from './news.service';

@Module({
  imports: [LogbookModule],
  controllers: [CareersController],
  providers: [CareersService, CareerNewsService, Flights],
  exports: [CareerNewsService],
})
export class CareersModule {}
