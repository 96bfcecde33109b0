// Routes for the venue's settings.
import { Body, Controller, Get, Patch, Put } from '@nestjs/common';
import {
  liveCamChangeSchema,
  settingsChangeSchema,
  venueSchema,
  type LiveCamChange,
  type SettingsChange,
  type Venue,
} from '@podbay/formats';
import { AdminOnly } from '../access/access.guard';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { VenueService } from './venue.service';

@Controller()
export class VenueController {
  constructor(private readonly venue: VenueService) {}

  @Get('venue')
  @Answers("The venue's settings and addresses", venueSchema)
  read(): Promise<Venue> {
    return this.venue.read();
  }

  @Put('venue')
  @AdminOnly()
  @Logged<SettingsChange, Venue>(({ body, result: { venueName, timeZone, paper } }) => {
    const settings = [venueName, timeZone, `${paper} paper`, ...wordsFor(body)];
    return `Saved the settings: ${settings.join(', ')}`;
  })
  @Answers('The venue, as changed', venueSchema)
  change(@Body({ schema: settingsChangeSchema }) settings: SettingsChange): Promise<Venue> {
    return this.venue.change(settings);
  }

  @Patch('venue/live-cam')
  @Logged<LiveCamChange>(({ body }) => {
    const words = wordsFor(body).join(', ');
    return words ? `Set the live cam: ${words}` : null;
  })
  @Answers('The venue, as changed', venueSchema)
  changeLiveCam(@Body({ schema: liveCamChangeSchema }) change: LiveCamChange): Promise<Venue> {
    return this.venue.change(change);
  }
}

function wordsFor({ director, delaySeconds, watchOpen }: LiveCamChange): string[] {
  return [
    director !== undefined && `${director} director`,
    delaySeconds !== undefined && `${delaySeconds} s delay`,
    watchOpen !== undefined && `/watch ${watchOpen ? 'on' : 'off'}`,
  ].filter((words) => words !== false);
}
