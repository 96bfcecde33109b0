// Routes for backups. A backup holds everything, so they are all for admins.
import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  HttpStatus,
  Param,
  Post,
  Put,
  Req,
  Res,
} from '@nestjs/common';
import {
  backupSchema,
  backupsSchema,
  nightlyPlanSchema,
  restoredSchema,
  type Backup,
  type Backups,
  type NightlyPlan,
  type Restored,
} from '@podbay/formats';
import type { Request, Response } from 'express';
import { createReadStream } from 'node:fs';
import { PassThrough, type Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { AdminOnly, Calling } from '../access/access.guard';
import type { Caller } from '../access/callers.service';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { BackupsService } from './backups.service';
import { RestoreService } from './restore.service';

const RESTORED = 'What the backup holds. The console then restarts on it, and signs everyone out';

@Controller()
@AdminOnly()
export class BackupsController {
  constructor(
    private readonly backups: BackupsService,
    private readonly restores: RestoreService,
  ) {}

  @Get('backups')
  @Answers('Every backup that the console keeps, and the nightly plan', backupsSchema)
  list(): Promise<Backups> {
    return this.backups.list();
  }

  @Post('backups')
  @Answers('A new backup, once it is whole', backupSchema)
  @Logged<unknown, Backup>(({ result }) => `Took the backup ${result.name}`)
  take(): Promise<Backup> {
    return this.backups.take();
  }

  @Put('backups/plan')
  @Answers('The backups, with the plan as changed', backupsSchema)
  @Logged<NightlyPlan>(({ body: { isOn, time, keepCount, folder } }) =>
    isOn
      ? `Set nightly backups for ${time}, keeping ${keepCount} in ${folder ?? 'the data folder'}`
      : 'Switched nightly backups off',
  )
  changePlan(@Body({ schema: nightlyPlanSchema }) plan: NightlyPlan): Promise<Backups> {
    return this.backups.changePlan(plan);
  }

  @Get('backups/:name')
  @Answers('The archive')
  async download(@Param('name') name: string, @Res() response: Response): Promise<void> {
    const { path } = await this.backups.find(name);
    // The default data folder is under `.local`.
    response.download(path, name, { dotfiles: 'allow', headers: { 'cache-control': 'no-store' } });
  }

  @Delete('backups/:name')
  @HttpCode(HttpStatus.NO_CONTENT)
  @Answers('It is deleted')
  @Logged(({ params }) => `Deleted the backup ${params.name}`)
  delete(@Param('name') name: string): Promise<void> {
    return this.backups.delete(name);
  }

  @Post('backups/:name/restore')
  @Answers(RESTORED, restoredSchema)
  @Logged(({ params }) => `Replaced this data with the backup ${params.name}`)
  async restore(
    @Param('name') name: string,
    @Calling() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Restored> {
    const { path } = await this.backups.find(name);
    const backup = { file: name, open: () => createReadStream(path) };
    return this.restores.restore(backup, caller, response);
  }

  @Post('restore')
  @Answers(`${RESTORED}. The body is the archive`, restoredSchema)
  @Logged(() => 'Replaced this data with an uploaded backup')
  async restoreUpload(
    @Req() request: Request,
    @Calling() caller: Caller,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Restored> {
    const backup = { file: 'upload', open: () => bodyOf(request) };
    try {
      return await this.restores.restore(backup, caller, response);
    } finally {
      // A browser hears no refusal until all that it is sending has been read.
      request.unpipe().resume();
    }
  }
}

/** Its reader may give it up without ending the connection. An upload that is dropped ends short. */
function bodyOf(request: Request): Readable {
  const body = request.pipe(new PassThrough());
  finished(request).catch(() => body.end());
  return body;
}
