// League nights: heats for points, and a seeded final.
import { Module } from '@nestjs/common';
import { VenueModule } from '../venue/venue.module';
import { LeagueBoards } from './league-boards.service';
import { Nights } from './nights.service';

@Module({ imports: [VenueModule], providers: [Nights, LeagueBoards], exports: [LeagueBoards] })
export class LeaguesModule {}
