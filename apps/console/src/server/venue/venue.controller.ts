// Routes about the console itself: its health, its settings and its content.
import { Body, Controller, Get, Put } from '@nestjs/common';
import {
  settingsChangeSchema,
  venueSchema,
  type Catalog,
  type ContentFiles,
  type SettingsChange,
  type Venue,
} from '@podbay/formats';
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { AdminOnly, Public } from '../access/access.guard';
import { Logged } from '../audit/logged';
import { Library } from '../core/library';
import { Answers } from '../http/decorators';
import { VenueService } from './venue.service';

const healthSchema = z.object({ status: z.literal('ok'), version: z.string() });
const contentHashSchema = z.object({ hash: z.string() });

@Controller()
export class VenueController {
  constructor(
    private readonly venue: VenueService,
    private readonly library: Library,
  ) {}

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

  @Get('catalog')
  @Answers('The maps, scenarios, vehicles and paints that an egg can choose from')
  catalog(): Catalog {
    return this.library.catalog;
  }

  @Get('content')
  @Answers("The text of each of the content's files, by name", z.record(z.string(), z.string()))
  content(): ContentFiles {
    return this.library.files;
  }

  @Get('content/hash')
  @Answers('A hash that changes whenever any of the content does', contentHashSchema)
  contentHash(): z.infer<typeof contentHashSchema> {
    return { hash: createHash('sha256').update(JSON.stringify(this.library.files)).digest('hex') };
  }
}
