// The one route that a spectator needs beside its socket.
import { Controller, Get, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Public } from '../access/access.guard';
import { AssetStore } from '../content/asset-store';
import { Answers } from '../http/decorators';
import { SpectatorsService } from './spectators.service';

@Controller('watch')
export class SpectatorsController {
  constructor(
    private readonly spectators: SpectatorsService,
    private readonly assets: AssetStore,
  ) {}

  @Get('assets/:sha256')
  @Public()
  @Answers('An asset of a mission that anyone may watch')
  async asset(@Param('sha256') sha256: string, @Res() response: Response): Promise<void> {
    await this.spectators.assertOnShow(sha256);
    await this.assets.send(sha256, response);
  }
}
