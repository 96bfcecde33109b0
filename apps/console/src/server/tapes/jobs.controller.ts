// A review station's routes for rendering tapes. Each answers 409 once the job is not its own.
import { Body, Controller, Get, HttpCode, Param, Post, Put, Query, Req, Res } from '@nestjs/common';
import {
  tapeClaimSchema,
  tapeLengthSchema,
  tapeOfferSchema,
  tapeProgressSchema,
  tapeReleaseSchema,
  type TapeClaim,
  type TapeLength,
  type TapeOffer,
  type TapeProgress,
  type TapeRelease,
} from '@podbay/formats';
import type { Request, Response } from 'express';
import { Calling, StationsOnly } from '../access/access.guard';
import type { Caller } from '../access/callers.service';
import { Answers, Id } from '../http/decorators';
import { JobsService } from './jobs.service';
import { sendFile } from './send-file';
import { partFileOf, TapeFiles } from './tape-files';

@Controller('station/tapes')
@StationsOnly()
export class JobsController {
  constructor(
    private readonly jobs: JobsService,
    private readonly files: TapeFiles,
  ) {}

  @Post()
  @Answers('The next tape for it to render, if there is one', tapeOfferSchema)
  async claim(
    @Calling() { id }: Caller,
    @Body({ schema: tapeClaimSchema }) { format }: TapeClaim,
  ): Promise<TapeOffer> {
    return { job: await this.jobs.claim(id, format) };
  }

  @Put(':lease/progress')
  @HttpCode(204)
  @Answers('The job is still its own')
  report(
    @Calling() { id }: Caller,
    @Param('lease') lease: string,
    @Body({ schema: tapeProgressSchema }) { progress }: TapeProgress,
  ): void {
    this.jobs.held(id, lease).progress = progress;
  }

  @Put(':lease/parts/:part')
  @HttpCode(204)
  @Answers('The body, a few seconds of picture, is kept')
  keepPart(
    @Calling() { id }: Caller,
    @Param('lease') lease: string,
    @Id('part') part: number,
    @Req() body: Request,
  ): Promise<void> {
    return this.jobs.keepPart(this.jobs.held(id, lease), part, body);
  }

  @Get(':lease/parts/:part')
  @Answers('A part that was kept')
  readPart(
    @Calling() { id }: Caller,
    @Param('lease') lease: string,
    @Id('part') part: number,
    @Res() response: Response,
  ): Promise<void> {
    return sendFile(response, this.files, partFileOf(this.jobs.held(id, lease), part));
  }

  @Put(':lease/file')
  @HttpCode(204)
  @Answers('The body is kept as the tape, and the job is done')
  finish(
    @Calling() { id }: Caller,
    @Param('lease') lease: string,
    @Query({ schema: tapeLengthSchema }) { seconds }: TapeLength,
    @Req() body: Request,
  ): Promise<void> {
    return this.jobs.finish(this.jobs.held(id, lease), seconds, body);
  }

  @Post(':lease/release')
  @HttpCode(204)
  @Answers('The job is back in the queue, or has failed too often')
  release(
    @Calling() { id }: Caller,
    @Param('lease') lease: string,
    @Body({ schema: tapeReleaseSchema }) { fault }: TapeRelease,
  ): Promise<void> {
    return this.jobs.release(id, lease, fault);
  }
}
