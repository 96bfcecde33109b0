// League nights: parties with points by place, and a seeded final.
import { Module } from '@nestjs/common';
import { GroupsModule } from '../groups/groups.module';
import { MissionsModule } from '../missions/missions.module';
import { PartiesModule } from '../parties/parties.module';
import { PresetsModule } from '../presets/presets.module';
import { RunningModule } from '../running/running.module';
import { VenueModule } from '../venue/venue.module';
import { EntriesService } from './entries.service';
import { FixturesService } from './fixtures.service';
import { LeagueBoards } from './league-boards.service';
import { LeagueViewsService } from './league-views.service';
import { LeaguesController } from './leagues.controller';
import { LeaguesService } from './leagues.service';
import { Nights } from './nights.service';
import { Planning } from './planning';
import { StewardService } from './steward.service';

@Module({
  imports: [GroupsModule, MissionsModule, PartiesModule, PresetsModule, RunningModule, VenueModule],
  controllers: [LeaguesController],
  providers: [
    Planning,
    Nights,
    EntriesService,
    FixturesService,
    LeaguesService,
    LeagueViewsService,
    LeagueBoards,
    StewardService,
  ],
  exports: [LeagueBoards],
})
export class LeaguesModule {}
