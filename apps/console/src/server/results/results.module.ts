// Correcting and voiding results.
import { Module } from '@nestjs/common';
import { LogbookModule } from '../logbook/logbook.module';
import { MissionsModule } from '../missions/missions.module';
import { ResultsController } from './results.controller';
import { ResultsService } from './results.service';

@Module({
  imports: [LogbookModule, MissionsModule],
  controllers: [ResultsController],
  providers: [ResultsService],
})
export class ResultsModule {}
