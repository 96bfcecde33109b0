// An admin's routes for the log of who did what.
import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import {
  listOf,
  logEntrySchema,
  logFilterSchema,
  logQuerySchema,
  pageQuerySchema,
  type List,
  type LogEntry,
  type LogFilter,
  type LogQuery,
  type PageQuery,
} from '@podbay/formats';
import { z } from 'zod';
import { AdminOnly } from '../access/access.guard';
import { Answers } from '../http/decorators';
import { downloadCsv } from '../http/downloads';
import { pageOf } from '../http/lists';
import { LogService } from './log.service';

@Controller('log')
@AdminOnly()
export class LogController {
  constructor(private readonly log: LogService) {}

  @Get()
  @Answers('Who did what, newest first', listOf(logEntrySchema))
  list(@Query({ schema: logQuerySchema }) query: LogQuery): Promise<List<LogEntry>> {
    return this.log.list(query);
  }

  @Get('people')
  @Answers('Everyone who is in the log', listOf(z.string()))
  async people(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<string>> {
    return pageOf(await this.log.people(), page);
  }

  @Get('csv')
  @Answers("Every line that matches, as CSV in the venue's time")
  async csv(@Query({ schema: logFilterSchema }) filter: LogFilter): Promise<StreamableFile> {
    return downloadCsv('log', await this.log.csv(filter));
  }
}
