// Routes for league nights.
import {
  Body,
  Controller,
  Delete,
  Get,
  Patch,
  Post,
  Query,
  type StreamableFile,
} from '@nestjs/common';
import {
  leagueChangesSchema,
  leagueEntrySchema,
  leagueInputSchema,
  leagueSchema,
  leagueSummarySchema,
  listOf,
  pageQuerySchema,
  type League,
  type LeagueChanges,
  type LeagueEntry,
  type LeagueInput,
  type LeagueSummary,
  type List,
  type PageQuery,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { downloadCsv } from '../http/downloads';
import { LeagueViewsService } from './league-views.service';
import { LeaguesService } from './leagues.service';
import { standingsCsv } from './standings-csv';

@Controller('leagues')
export class LeaguesController {
  constructor(
    private readonly leagues: LeaguesService,
    private readonly views: LeagueViewsService,
  ) {}

  @Get()
  @Answers('League nights, newest first', listOf(leagueSummarySchema))
  list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<LeagueSummary>> {
    return this.views.list(page);
  }

  @Post()
  @Logged<LeagueInput, League>(
    ({ result }) => `Queued league night ${result.id}, of ${result.pilots} pilots`,
  )
  @Answers('The night, with its heats queued', leagueSchema)
  async add(@Body({ schema: leagueInputSchema }) input: LeagueInput): Promise<League> {
    return this.views.read(await this.leagues.add(input));
  }

  @Get(':id')
  @Answers('The night, with its heats, final and standings', leagueSchema)
  read(@Id() id: number): Promise<League> {
    return this.views.read(id);
  }

  @Get(':id/csv')
  @Answers('Its standings, as CSV')
  async csv(@Id() id: number): Promise<StreamableFile> {
    return downloadCsv(`league-night-${id}`, standingsCsv(await this.views.read(id)));
  }

  @Patch(':id')
  @Logged(({ params }) => `Changed the rules of league night ${params.id}`)
  @Answers('The night, under its new rules', leagueSchema)
  async change(
    @Id() id: number,
    @Body({ schema: leagueChangesSchema }) changes: LeagueChanges,
  ): Promise<League> {
    await this.leagues.change(id, changes);
    return this.views.read(id);
  }

  @Post(':id/pilots')
  @Logged(({ params }) => `Entered a pilot late in league night ${params.id}`)
  @Answers('The night, re-planned with a late entry or a no-show who has come', leagueSchema)
  async enter(
    @Id() id: number,
    @Body({ schema: leagueEntrySchema }) entry: LeagueEntry,
  ): Promise<League> {
    await this.leagues.enter(id, entry);
    return this.views.read(id);
  }

  @Delete(':id/pilots/:pilot')
  @Logged(({ params }) => `Marked pilot ${params.pilot} a no-show in league night ${params.id}`)
  @Answers('The night, re-planned without a no-show', leagueSchema)
  async withdraw(@Id() id: number, @Id('pilot') pilotId: number): Promise<League> {
    await this.leagues.withdraw(id, pilotId);
    return this.views.read(id);
  }

  @Post(':id/replan')
  @Logged(({ params }) => `Re-planned league night ${params.id}`)
  @Answers('The night, with the heats that were not launched drawn again', leagueSchema)
  async replan(@Id() id: number): Promise<League> {
    await this.leagues.replan(id);
    return this.views.read(id);
  }

  @Post(':id/final')
  @Logged(({ params }) => `Seeded the final of league night ${params.id}`)
  @Answers('The night, with its final queued or re-seeded', leagueSchema)
  async seedFinal(@Id() id: number): Promise<League> {
    await this.leagues.seedFinal(id);
    return this.views.read(id);
  }

  @Post(':id/cancel')
  @Logged(({ params }) => `Ended league night ${params.id} early`)
  @Answers('The night, without the missions that had not been launched', leagueSchema)
  async cancel(@Id() id: number): Promise<League> {
    await this.leagues.end(id);
    return this.views.read(id);
  }
}
