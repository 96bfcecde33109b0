// A station's own routes. None names a station: each acts for the one whose secret it is given.
import { Body, Controller, HttpCode, Post, Put } from '@nestjs/common';
import {
  pilotChoiceSchema,
  stationSettingsSchema,
  type PilotChoice,
  type StationSettings,
} from '@podbay/formats';
import { Calling, StationsOnly } from '../access/access.guard';
import type { Caller } from '../access/callers.service';
import { LogService } from '../audit/log.service';
import { Answers } from '../http/decorators';
import { SetupsService } from '../stations/setups.service';
import { ChoicesService } from './choices.service';

/** The set-up screen saves each change, and one visit to it is worth one line in the log. */
const VISIT_MS = 10 * 60_000;

@Controller('station')
@StationsOnly()
export class StationController {
  private readonly loggedAtMs = new Map<number, number>();

  constructor(
    private readonly setups: SetupsService,
    private readonly choices: ChoicesService,
    private readonly log: LogService,
  ) {}

  @Put('settings')
  @Answers('Its settings, as they are kept', stationSettingsSchema)
  async saveSettings(
    @Calling() { id, name }: Caller,
    @Body({ schema: stationSettingsSchema }) settings: StationSettings,
  ): Promise<StationSettings> {
    await this.setups.save(id, settings);
    if (performance.now() >= (this.loggedAtMs.get(id) ?? -Infinity) + VISIT_MS) {
      this.loggedAtMs.set(id, performance.now());
      await this.log.write(`${name} (station)`, 'Changed its settings');
    }
    return settings;
  }

  @Post('seated')
  @HttpCode(204)
  @Answers('The desk shows its pilot as seated')
  markSeated(@Calling() { id }: Caller): Promise<void> {
    return this.choices.markSeated(id);
  }

  @Post('choice')
  @HttpCode(204)
  @Answers("The egg has its pilot's mech and level, and is on its way")
  choose(
    @Calling() { id }: Caller,
    @Body({ schema: pilotChoiceSchema }) choice: PilotChoice,
  ): Promise<void> {
    return this.choices.choose(id, choice);
  }
}
