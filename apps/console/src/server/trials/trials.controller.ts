// The route behind the "Try it" button.
import { Body, Controller, Post } from '@nestjs/common';
import { trialInputSchema, trialSchema, type Trial, type TrialInput } from '@podbay/formats';
import { Calling } from '../access/access.guard';
import type { Caller } from '../access/callers.service';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { TrialsService } from './trials.service';

@Controller('trials')
export class TrialsController {
  constructor(private readonly trials: TrialsService) {}

  @Post()
  @Logged(() => 'Started a trial')
  @Answers('The trial is loading, and launches itself once its pod page is open', trialSchema)
  start(
    @Body({ schema: trialInputSchema.default({}) }) { callsign }: TrialInput,
    @Calling() caller: Caller,
  ): Promise<Trial> {
    return this.trials.start(callsign, caller.name);
  }
}
