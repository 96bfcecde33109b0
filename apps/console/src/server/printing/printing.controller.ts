// The operator's route to the printer station.
import { Body, Controller, Post } from '@nestjs/common';
import { printingSchema, printJobSchema, type Printing, type PrintJob } from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { PrintJobsService } from './jobs.service';

@Controller()
export class PrintingController {
  constructor(private readonly jobs: PrintJobsService) {}

  @Post('missions/:id/sheets/send')
  @Answers("The job that prints a mission's score sheets on the printer station", printJobSchema)
  @Logged<unknown, PrintJob>(
    ({ params, result }) =>
      `Sent the score sheets of mission ${params.id} to ${result.stationName}`,
  )
  send(
    @Id() missionId: number,
    @Body({ schema: printingSchema.prefault({}) }) seen: Printing,
  ): Promise<PrintJob> {
    return this.jobs.send(missionId, seen);
  }
}
