// Routes for the console's health, and for dismissing an alarm.
import {
  ConflictException,
  Controller,
  Delete,
  Get,
  NotFoundException,
  Param,
} from '@nestjs/common';
import {
  alarmSchema,
  healthReportSchema,
  healthSchema,
  type Alarm,
  type Health,
  type HealthReport,
} from '@podbay/formats';
import { Public } from '../access/access.guard';
import { Logged } from '../audit/logged';
import { Alarms } from '../core/alarms';
import { Answers } from '../http/decorators';
import { HealthService } from './health.service';

@Controller()
export class HealthController {
  constructor(
    private readonly health: HealthService,
    private readonly alarms: Alarms,
  ) {}

  @Get('health')
  @Public()
  @Answers('The console is up, and this is the level of its worst alarm', healthSchema)
  summary(): Health {
    return this.health.summary();
  }

  @Get('health/report')
  @Answers('Its alarms, disk, database and newest backup', healthReportSchema)
  report(): Promise<HealthReport> {
    return this.health.report();
  }

  @Delete('alarms/:key')
  @Logged<unknown, Alarm>(({ result }) => `Dismissed the alarm: ${result.message}`)
  @Answers('The alarm, which is gone from every desk', alarmSchema)
  dismiss(@Param('key') key: string): Alarm {
    const alarm = this.alarms.list().find((raised) => raised.key === key);
    if (!alarm) throw new NotFoundException('There is no such alarm. It may be over.');
    if (!alarm.dismissible) {
      throw new ConflictException('That is still wrong. Its alarm ends when it is put right.');
    }
    this.alarms.clear(key);
    return alarm;
  }
}
