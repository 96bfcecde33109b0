// Routes for stored spools. A review station may read them.
import { Controller, Get, type StreamableFile } from '@nestjs/common';
import {
  officialResultSchema,
  spoolName,
  type OfficialResult,
  type SpoolId,
} from '@podbay/formats';
import { OpenToStations } from '../access/access.guard';
import { Answers, Id } from '../http/decorators';
import { download } from '../http/downloads';
import { SpoolIdParam } from './spool-id';
import { SpoolsService } from './spools.service';

@Controller()
export class SpoolsController {
  constructor(private readonly spools: SpoolsService) {}

  @Get('spools/:id')
  @OpenToStations()
  @Answers("A mission's spool, or an upload")
  async file(@SpoolIdParam() id: SpoolId): Promise<StreamableFile> {
    const name = spoolName(id).toLowerCase().replace(' ', '-');
    return download(`${name}.spl`, await this.spools.bytesOf(id));
  }

  @Get('spools/:id/result')
  @OpenToStations()
  @Answers('Its result, with any corrections', officialResultSchema)
  result(@Id() missionId: number): Promise<OfficialResult> {
    return this.spools.resultOf(missionId);
  }

  @Get('missions/:id/spool')
  @Answers("The mission's spool")
  ofMission(@Id() missionId: number): Promise<StreamableFile> {
    return this.file(missionId);
  }
}
