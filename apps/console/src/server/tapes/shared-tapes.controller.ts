// A mission's tapes, for whoever holds the link on its score sheet.
import { Body, Controller, Get, NotFoundException, Param, Post, Res } from '@nestjs/common';
import {
  guestTapeRequestSchema,
  sharedTapesSchema,
  type GuestTapeRequest,
  type SharedTapes,
} from '@podbay/formats';
import type { Response } from 'express';
import { Public } from '../access/access.guard';
import { Database } from '../database/database';
import { Answers, Id } from '../http/decorators';
import { ReplaysService } from '../sheets/replays.service';
import { sendTape } from './send-file';
import { TapeFiles } from './tape-files';
import { TapesService } from './tapes.service';
import { TapeViewsService } from './views.service';

@Controller('replays/:key/tapes')
export class SharedTapesController {
  constructor(
    private readonly database: Database,
    private readonly replays: ReplaysService,
    private readonly tapes: TapesService,
    private readonly views: TapeViewsService,
    private readonly files: TapeFiles,
  ) {}

  @Get()
  @Public()
  @Answers("The mission's tapes, made or coming", sharedTapesSchema)
  async list(@Param('key') key: string): Promise<SharedTapes> {
    return this.views.shared((await this.replays.find(key)).id, key);
  }

  @Post()
  @Public()
  @Answers("The same, with that pilot's among them", sharedTapesSchema)
  async request(
    @Param('key') key: string,
    @Body({ schema: guestTapeRequestSchema }) request: GuestTapeRequest,
  ): Promise<SharedTapes> {
    const { id } = await this.replays.find(key);
    await this.tapes.request(id, request, 'guest');
    return this.views.shared(id, key);
  }

  @Get(':id/file')
  @Public()
  @Answers('The video, or the `Range` of it that was asked for')
  async file(
    @Param('key') key: string,
    @Id() id: number,
    @Res() response: Response,
  ): Promise<void> {
    const { id: missionId } = await this.replays.find(key);
    const tape = await this.database.tape.findUnique({ where: { id, missionId } });
    if (!tape) throw new NotFoundException('This replay has no such video.');
    await sendTape(response, this.files, tape);
  }
}
