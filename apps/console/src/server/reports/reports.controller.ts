// An admin's routes for the report.
import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import {
  daySpanSchema,
  reportCsvQuerySchema,
  reportSchema,
  type DaySpan,
  type Report,
  type ReportCsvQuery,
} from '@podbay/formats';
import { AdminOnly } from '../access/access.guard';
import { Answers } from '../http/decorators';
import { downloadCsv } from '../http/downloads';
import { reportCsv } from './report-csv';
import { ReportsService } from './reports.service';

@Controller('report')
@AdminOnly()
export class ReportsController {
  constructor(private readonly reports: ReportsService) {}

  @Get()
  @Answers("The report on the venue's days from `from` to `to`, both included", reportSchema)
  read(@Query({ schema: daySpanSchema }) span: DaySpan): Promise<Report> {
    return this.reports.read(span);
  }

  @Get('csv')
  @Answers("One of the report's tables, as CSV")
  async csv(
    @Query({ schema: reportCsvQuerySchema }) query: ReportCsvQuery,
  ): Promise<StreamableFile> {
    const { table, from, to } = query;
    return downloadCsv(
      `${table}-${from}-to-${to}`,
      reportCsv(await this.reports.read(query), table),
    );
  }
}
