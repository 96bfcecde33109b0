// Routes for stored spools. A review station may read them.
import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import {
  listOf,
  officialResultSchema,
  pageQuerySchema,
  spoolEntrySchema,
  type List,
  type OfficialResult,
  type PageQuery,
  type SpoolEntry,
} from '@podbay/formats';
import { OpenToStations } from '../access/access.guard';
import { Answers, Id } from '../http/decorators';
import { download } from '../http/downloads';
import { SpoolsService } from './spools.service';

@Controller()
export class SpoolsController {
  constructor(private readonly spools: SpoolsService) {}

  @Get('spools')
  @OpenToStations()
  @Answers('Stored spools, newest first', listOf(spoolEntrySchema))
  list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<SpoolEntry>> {
    return this.spools.list(page);
  }

  @Get('spools/:id')
  @OpenToStations()
  @Answers("The mission's spool")
  async file(@Id() missionId: number): Promise<StreamableFile> {
    return download(`mission-${missionId}.spl`, await this.spools.bytesOf(missionId));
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
