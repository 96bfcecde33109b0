// The owner's report.
import { Module } from '@nestjs/common';
import { VenueModule } from '../venue/venue.module';
import { Bookkeeper } from './bookkeeper.service';
import { ReportsController } from './reports.controller';
import { ReportsService } from './reports.service';

@Module({
  imports: [VenueModule],
  controllers: [ReportsController],
  providers: [ReportsService, Bookkeeper],
})
export class ReportsModule {}
