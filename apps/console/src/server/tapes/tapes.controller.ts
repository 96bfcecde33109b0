// The staff's routes for tapes.
import { Body, Controller, Delete, Get, Patch, Post, Res } from '@nestjs/common';
import {
  tapeEntrySchema,
  tapeListSchema,
  tapeRequestSchema,
  tapeSettingsChangeSchema,
  venueSchema,
  type TapeEntry,
  type TapeList,
  type TapeRequest,
  type TapeSettingsChange,
  type Venue,
} from '@podbay/formats';
import type { Response } from 'express';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { VenueService } from '../venue/venue.service';
import { sendTape } from './send-file';
import { TapeFiles } from './tape-files';
import { TapesService } from './tapes.service';
import { TapeViewsService } from './views.service';

const titleOf = ({ missionId, callsign }: TapeEntry): string =>
  `the tape of ${callsign ?? 'the debrief'} in mission ${missionId}`;

@Controller()
export class TapesController {
  constructor(
    private readonly tapes: TapesService,
    private readonly views: TapeViewsService,
    private readonly files: TapeFiles,
    private readonly venue: VenueService,
  ) {}

  @Get('tapes')
  @Answers('The tapes that are waiting, being made or have failed', tapeListSchema)
  queue(): Promise<TapeList> {
    return this.views.list();
  }

  @Get('missions/:id/tapes')
  @Answers("The mission's tapes", tapeListSchema)
  ofMission(@Id() missionId: number): Promise<TapeList> {
    return this.views.list(missionId);
  }

  @Post('missions/:id/tapes')
  @Logged<unknown, TapeEntry>(({ result }) => `Asked for ${titleOf(result)}`)
  @Answers('The tape, which is queued unless it was asked for before', tapeEntrySchema)
  async request(
    @Id() missionId: number,
    @Body({ schema: tapeRequestSchema }) request: TapeRequest,
  ): Promise<TapeEntry> {
    return this.views.entry(await this.tapes.request(missionId, request, 'staff'));
  }

  @Post('tapes/:id/retry')
  @Logged<unknown, TapeEntry>(({ result }) => `Retried ${titleOf(result)}`)
  @Answers('The tape, queued again if it had failed', tapeEntrySchema)
  async retry(@Id() id: number): Promise<TapeEntry> {
    return this.views.entry(await this.tapes.retry(id));
  }

  @Delete('tapes/:id')
  @Logged<unknown, TapeEntry>(
    ({ result }) => `${result.file ? 'Deleted' : 'Cancelled'} ${titleOf(result)}`,
  )
  @Answers('The tape that was cancelled or deleted', tapeEntrySchema)
  async remove(@Id() id: number): Promise<TapeEntry> {
    return this.views.entry(await this.tapes.remove(id));
  }

  @Get('tapes/:id/file')
  @Answers('The video, or the `Range` of it that was asked for')
  async file(@Id() id: number, @Res() response: Response): Promise<void> {
    await sendTape(response, this.files, await this.tapes.find(id));
  }

  @Patch('venue/tapes')
  @Logged<unknown, Venue>(
    ({ result: { autoTapes, tapeHeight } }) =>
      `Set tapes: ${tapeHeight}p, ${autoTapes ? 'for every pilot' : 'when asked for'}`,
  )
  @Answers('The venue, as changed', venueSchema)
  change(@Body({ schema: tapeSettingsChangeSchema }) change: TapeSettingsChange): Promise<Venue> {
    return this.venue.change(change);
  }
}
