// Routes for the debrief room: its settings, and a review station's remote control.
import { Body, Controller, HttpCode, Patch, Post } from '@nestjs/common';
import {
  debriefChangeSchema,
  reviewCommandSchema,
  spoolName,
  stationSchema,
  venueSchema,
  type DebriefChange,
  type ReviewCommand,
  type Station,
  type Venue,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { VenueService } from '../venue/venue.service';
import { DebriefsService } from './debriefs.service';

@Controller()
export class DebriefsController {
  constructor(
    private readonly debriefs: DebriefsService,
    private readonly venue: VenueService,
  ) {}

  @Post('stations/:id/review')
  @HttpCode(200)
  @Answers('The review station, as it was when it was sent the command', stationSchema)
  @Logged<ReviewCommand, Station>(({ body, result }) => deedOf(body, result))
  command(
    @Id() id: number,
    @Body({ schema: reviewCommandSchema }) command: ReviewCommand,
  ): Promise<Station> {
    return this.debriefs.command(id, command);
  }

  @Patch('venue/debrief')
  @Answers('The venue, as changed', venueSchema)
  @Logged<DebriefChange, Venue>(
    ({ result }) =>
      `Set debriefs to start after ${result.debriefStartSeconds} s, and last ${result.debriefLengthSeconds} s`,
  )
  changeSettings(@Body({ schema: debriefChangeSchema }) change: DebriefChange): Promise<Venue> {
    return this.venue.change(change);
  }
}

/** What changes who sees what is logged. Pausing, seeking and the like would flood the log. */
function deedOf(command: ReviewCommand, { name, health }: Station): string | null {
  switch (command.type) {
    case 'send':
      return `Sent ${spoolName(command.spool)} to ${name}`;
    case 'hold':
      return `Held ${name}`;
    case 'start':
    case 'skip': {
      const spool = command.spool ?? health.review?.on?.spool;
      const verb = command.type === 'start' ? 'Started' : 'Skipped';
      return `${verb} ${spool ? spoolName(spool) : 'the debrief'} on ${name}`;
    }
    default:
      return null;
  }
}
