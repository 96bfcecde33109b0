// Routes for the roster.
import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import {
  listOf,
  pilotInputSchema,
  pilotQuerySchema,
  pilotSchema,
  pilotSearchSchema,
  type List,
  type Pilot,
  type PilotInput,
  type PilotQuery,
  type PilotSearch,
} from '@podbay/formats';
import { Answers, Id } from '../http/decorators';
import { PilotViews } from './pilot-views.service';
import { PilotsService } from './pilots.service';
import { SearchService } from './search.service';

@Controller('pilots')
export class PilotsController {
  constructor(
    private readonly pilots: PilotsService,
    private readonly search: SearchService,
    private readonly views: PilotViews,
  ) {}

  @Get()
  @Answers('Pilots, by callsign', listOf(pilotSchema))
  list(@Query({ schema: pilotQuerySchema }) query: PilotQuery): Promise<List<Pilot>> {
    return this.search.list(query);
  }

  @Get('suggestions')
  @Answers('The best few matches', listOf(pilotSchema))
  suggest(
    @Query({ schema: pilotSearchSchema }) { search = '' }: PilotSearch,
  ): Promise<List<Pilot>> {
    return this.search.suggest(search);
  }

  @Post()
  @Answers('The new pilot', pilotSchema)
  add(@Body({ schema: pilotInputSchema }) input: PilotInput): Promise<Pilot> {
    return this.pilots.add(input);
  }

  @Get(':id')
  @Answers('The pilot', pilotSchema)
  read(@Id() id: number): Promise<Pilot> {
    return this.views.one(id);
  }

  @Put(':id')
  @Answers('The pilot, as changed', pilotSchema)
  replace(@Id() id: number, @Body({ schema: pilotInputSchema }) input: PilotInput): Promise<Pilot> {
    return this.pilots.replace(id, input);
  }

  @Delete(':id')
  @HttpCode(204)
  @Answers('The pilot is off the roster')
  remove(@Id() id: number): Promise<void> {
    return this.pilots.remove(id);
  }
}
