// The printer station's routes. Each answers 409 for a job that is not its own, or is over.
import { Body, Controller, Get, HttpCode, Post, Put } from '@nestjs/common';
import { printOutcomeSchema, sheetsSchema, type PrintOutcome, type Sheets } from '@podbay/formats';
import { Calling, StationsOnly } from '../access/access.guard';
import type { Caller } from '../access/callers.service';
import { Answers, Id } from '../http/decorators';
import { PrintJobsService } from './jobs.service';

@Controller('station/print-jobs/:id')
@StationsOnly()
export class PrinterController {
  constructor(private readonly jobs: PrintJobsService) {}

  @Get('sheets')
  @Answers('The score sheets of a job that waits for it', sheetsSchema)
  sheets(@Id() id: number, @Calling() station: Caller): Promise<Sheets> {
    return this.jobs.sheetsOf(id, station.id);
  }

  @Post('claim')
  @HttpCode(204)
  @Answers('It may print them, once')
  claim(@Id() id: number, @Calling() station: Caller): Promise<void> {
    return this.jobs.claim(id, station.id);
  }

  @Put('outcome')
  @HttpCode(204)
  @Answers('The job is over, and the operator is told of any fault')
  settle(
    @Id() id: number,
    @Calling() station: Caller,
    @Body({ schema: printOutcomeSchema }) outcome: PrintOutcome,
  ): Promise<void> {
    return this.jobs.settle(id, station.id, outcome);
  }
}
