// Correcting and voiding results.
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { ResultsController } from './results.controller';
import { ResultsService } from './results.service';

@Module({
  imports: [MissionsModule],
  controllers: [ResultsController],
  providers: [ResultsService],
})
export class ResultsModule {}
