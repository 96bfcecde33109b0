// Routes for score sheets, and for the replays that they link to.
import {
  Body,
  Controller,
  Get,
  Param,
  Post,
  Query,
  Redirect,
  Res,
  type StreamableFile,
} from '@nestjs/common';
import {
  printingSchema,
  replayQuerySchema,
  sharedReplaySchema,
  sheetsSchema,
  type Printing,
  type ReplayQuery,
  type SharedReplay,
  type Sheets,
} from '@podbay/formats';
import type { Response } from 'express';
import { Public } from '../access/access.guard';
import { Logged } from '../audit/logged';
import { AssetStore } from '../content/asset-store';
import { Answers, Id } from '../http/decorators';
import { download } from '../http/downloads';
import { ReplaysService } from './replays.service';
import { SheetsService } from './sheets.service';

@Controller()
export class SheetsController {
  constructor(
    private readonly sheets: SheetsService,
    private readonly replays: ReplaysService,
    private readonly assets: AssetStore,
  ) {}

  @Get('missions/:id/sheets')
  @Answers("A finished mission's score sheets", sheetsSchema)
  read(@Id() missionId: number): Promise<Sheets> {
    return this.sheets.read(missionId);
  }

  @Post('missions/:id/sheets/print')
  @Answers('Records that the caller is about to print them', printingSchema)
  @Logged(({ params }) => `Printed the score sheets of mission ${params.id}`)
  markPrinted(
    @Id() missionId: number,
    @Body({ schema: printingSchema.prefault({}) }) seen: Printing,
  ): Promise<Printing> {
    return this.sheets.markPrinted(missionId, seen);
  }

  @Get('missions/:id/replay')
  @Redirect()
  @Answers("Leads to the page that its score sheets' link opens")
  async open(
    @Id() missionId: number,
    @Query({ schema: replayQuerySchema }) { pilot }: ReplayQuery,
  ): Promise<{ url: string }> {
    const query = pilot ? `?${new URLSearchParams({ pilot })}` : '';
    return { url: (await this.replays.pathOf(missionId)) + query };
  }

  @Get('replays/:key')
  @Public()
  @Answers("The result of the mission that a score sheet's link names", sharedReplaySchema)
  replay(@Param('key') key: string): Promise<SharedReplay> {
    return this.replays.read(key);
  }

  @Get('replays/:key/spool')
  @Public()
  @Answers("Its spool, with nothing of the venue's in the egg")
  async spool(@Param('key') key: string): Promise<StreamableFile> {
    return download('replay.spl', await this.replays.spool(key));
  }

  @Get('replays/:key/assets/:sha256')
  @Public()
  @Answers('An asset that its spool names')
  async asset(
    @Param('key') key: string,
    @Param('sha256') sha256: string,
    @Res() response: Response,
  ): Promise<void> {
    await this.replays.assertNames(key, sha256);
    await this.assets.send(sha256, response);
  }

  @Get('replays/:key/page')
  @Public()
  @Answers('Its replay, as one HTML file that plays offline')
  async page(@Param('key') key: string): Promise<StreamableFile> {
    const { name, parts } = await this.replays.page(key);
    return download(name, parts, 'text/html; charset=utf-8');
  }
}
