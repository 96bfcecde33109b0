// Routes for parties.
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import {
  listOf,
  pageQuerySchema,
  partyInputSchema,
  partySchema,
  partySummarySchema,
  type List,
  type PageQuery,
  type Party,
  type PartyInput,
  type PartySummary,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { PartiesService } from './parties.service';
import { PartyViewsService } from './party-views.service';

@Controller('parties')
export class PartiesController {
  constructor(
    private readonly parties: PartiesService,
    private readonly views: PartyViewsService,
  ) {}

  @Get()
  @Answers('Parties, newest first', listOf(partySummarySchema))
  list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<PartySummary>> {
    return this.views.list(page);
  }

  @Post()
  @Logged<PartyInput, Party>(
    ({ result }) => `Queued party ${result.id}, of ${result.pilots} pilots`,
  )
  @Answers('The party, with its heats queued', partySchema)
  async add(@Body({ schema: partyInputSchema }) input: PartyInput): Promise<Party> {
    return this.views.read(await this.parties.add(input));
  }

  @Get(':id')
  @Answers('The party, with its heats and standings', partySchema)
  read(@Id() id: number): Promise<Party> {
    return this.views.read(id);
  }

  @Post(':id/cancel')
  @Logged(({ params }) => `Cancelled the heats that were left of party ${params.id}`)
  @Answers('The party, with every heat that had not been launched aborted', partySchema)
  async cancel(@Id() id: number): Promise<Party> {
    // A league night's id is refused here.
    await this.views.read(id);
    await this.parties.cancel(id);
    return this.views.read(id);
  }
}
