// Routes for pilots and guests.
import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import {
  guestSchema,
  listOf,
  mergeSchema,
  pilotInputSchema,
  pilotQuerySchema,
  pilotSchema,
  pilotSearchSchema,
  registrationSchema,
  type Guest,
  type List,
  type Merge,
  type Pilot,
  type PilotInput,
  type PilotQuery,
  type PilotSearch,
  type Registration,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { GuestsService } from './guests.service';
import { MergeService } from './merge.service';
import { PilotViews } from './pilot-views.service';
import { PilotsService } from './pilots.service';
import { SearchService } from './search.service';

@Controller('pilots')
export class PilotsController {
  constructor(
    private readonly pilots: PilotsService,
    private readonly guests: GuestsService,
    private readonly merges: MergeService,
    private readonly search: SearchService,
    private readonly views: PilotViews,
  ) {}

  @Get()
  @Answers("The roster's pilots, best match first and then by callsign", listOf(pilotSchema))
  list(@Query({ schema: pilotQuerySchema }) query: PilotQuery): Promise<List<Pilot>> {
    return this.search.list(query);
  }

  @Get('suggestions')
  @Answers("The best few matches, today's guests among them", listOf(pilotSchema))
  suggest(
    @Query({ schema: pilotSearchSchema }) { search = '' }: PilotSearch,
  ): Promise<List<Pilot>> {
    return this.search.suggest(search);
  }

  @Get('guests')
  @Answers("Today's guests, latest first", listOf(guestSchema))
  listGuests(@Query({ schema: pilotQuerySchema }) query: PilotQuery): Promise<List<Guest>> {
    return this.guests.list(query);
  }

  @Post()
  @Answers('The new pilot', pilotSchema)
  @Logged<PilotInput, Pilot>(({ result }) => `Added ${result.callsign} to the roster`)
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
  @Logged<PilotInput, Pilot>(({ result }) => `Changed the details of ${result.callsign}`)
  replace(@Id() id: number, @Body({ schema: pilotInputSchema }) input: PilotInput): Promise<Pilot> {
    return this.pilots.replace(id, input);
  }

  @Delete(':id')
  @HttpCode(204)
  @Answers('The pilot is off the roster')
  @Logged(({ params }) => `Deleted pilot ${params.id}`)
  remove(@Id() id: number): Promise<void> {
    return this.pilots.remove(id);
  }

  @Get(':id/namesakes')
  @Answers("The same day's other guests of that callsign", listOf(guestSchema))
  namesakes(@Id() id: number): Promise<List<Guest>> {
    return this.guests.namesakes(id);
  }

  @Post(':id/register')
  @HttpCode(200)
  @Answers('The guest, as a pilot of the roster', pilotSchema)
  @Logged<Registration, Pilot>(({ result }) => `Registered the guest ${result.callsign}`)
  register(
    @Id() id: number,
    @Body({ schema: registrationSchema }) registration: Registration,
  ): Promise<Pilot> {
    return this.guests.register(id, registration);
  }

  @Post(':id/merge')
  @HttpCode(200)
  @Answers("The pilot, with the duplicates' missions", pilotSchema)
  @Logged<Merge, Pilot>(
    ({ body, result }) => `Merged pilot ${body.duplicateIds.join(', ')} into ${result.callsign}`,
  )
  merge(@Id() id: number, @Body({ schema: mergeSchema }) { duplicateIds }: Merge): Promise<Pilot> {
    return this.merges.merge(id, duplicateIds);
  }

  @Post(':id/erase')
  @HttpCode(200)
  @Answers('The pilot, without a name or an email', pilotSchema)
  @Logged<unknown, Pilot>(({ result }) => `Erased the personal details of ${result.callsign}`)
  erase(@Id() id: number): Promise<Pilot> {
    return this.pilots.erase(id);
  }
}
