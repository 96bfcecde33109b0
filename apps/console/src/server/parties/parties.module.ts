// Parties: heats, and their combined standings.
import { Module } from '@nestjs/common';
import { GroupsModule } from '../groups/groups.module';
import { MissionsModule } from '../missions/missions.module';
import { PresetsModule } from '../presets/presets.module';
import { RunningModule } from '../running/running.module';
import { PartiesController } from './parties.controller';
import { PartiesService } from './parties.service';
import { PartyViewsService } from './party-views.service';

@Module({
  imports: [GroupsModule, MissionsModule, PresetsModule, RunningModule],
  controllers: [PartiesController],
  providers: [PartiesService, PartyViewsService],
  exports: [PartiesService],
})
export class PartiesModule {}
