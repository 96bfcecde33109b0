// Routes for the roster.
import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import {
  listOf,
  pilotInputSchema,
  pilotQuerySchema,
  pilotSchema,
  type List,
  type Pilot,
  type PilotInput,
  type PilotQuery,
} from '@podbay/formats';
import { Answers, Id } from '../http/decorators';
import { PilotsService } from './pilots.service';

@Controller('pilots')
export class PilotsController {
  constructor(private readonly pilots: PilotsService) {}

  @Get()
  @Answers('Pilots, by callsign', listOf(pilotSchema))
  list(@Query({ schema: pilotQuerySchema }) query: PilotQuery): Promise<List<Pilot>> {
    return this.pilots.list(query);
  }

  @Post()
  @Answers('The new pilot', pilotSchema)
  add(@Body({ schema: pilotInputSchema }) input: PilotInput): Promise<Pilot> {
    return this.pilots.add(input);
  }

  @Get(':id')
  @Answers('The pilot', pilotSchema)
  read(@Id() id: number): Promise<Pilot> {
    return this.pilots.read(id);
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
