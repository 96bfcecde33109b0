// The venue's content: its packs, and the routes that give it out.
import { Module } from '@nestjs/common';
import { MissionsModule } from '../missions/missions.module';
import { RunningModule } from '../running/running.module';
import { BookingsService } from './bookings.service';
import { ContentController, StationContentController } from './content.controller';
import { InspectorService } from './inspector.service';
import { PackStack } from './pack-stack';
import { PacksController } from './packs.controller';
import { PacksService } from './packs.service';
import { SweeperService } from './sweeper.service';

@Module({
  imports: [MissionsModule, RunningModule],
  controllers: [ContentController, StationContentController, PacksController],
  providers: [PackStack, PacksService, BookingsService, InspectorService, SweeperService],
})
export class ContentModule {}
