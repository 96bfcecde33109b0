// Routes about the console itself: its health and its settings.
import { Body, Controller, Get, Put } from '@nestjs/common';
import {
  settingsChangeSchema,
  venueSchema,
  type SettingsChange,
  type Venue,
} from '@podbay/formats';
import { z } from 'zod';
import { AdminOnly, Public } from '../access/access.guard';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { VenueService } from './venue.service';

const healthSchema = z.object({ status: z.literal('ok'), version: z.string() });

@Controller()
export class VenueController {
  constructor(private readonly venue: VenueService) {}

  @Get('health')
  @Public()
  @Answers('The console is up', healthSchema)
  health(): z.infer<typeof healthSchema> {
    return { status: 'ok', version: this.venue.version };
  }

  @Get('venue')
  @Answers("The venue's settings and addresses", venueSchema)
  read(): Promise<Venue> {
    return this.venue.read();
  }

  @Put('venue')
  @AdminOnly()
  @Logged<unknown, Venue>(
    ({ result: { venueName, timeZone, paper } }) =>
      `Saved the settings: ${venueName}, ${timeZone}, ${paper} paper`,
  )
  @Answers('The venue, as changed', venueSchema)
  change(@Body({ schema: settingsChangeSchema }) settings: SettingsChange): Promise<Venue> {
    return this.venue.change(settings);
  }
}
