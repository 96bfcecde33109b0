// The operator's routes for a station's settings. The station saves them by a route of its own.
import { Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import {
  settingsCopySchema,
  stationSchema,
  stationSettingsSchema,
  type SettingsCopy,
  type Station,
  type StationSettings,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { SetupsService } from './setups.service';

@Controller('stations/:id/settings')
export class SetupsController {
  constructor(private readonly setups: SetupsService) {}

  @Get()
  @Answers("The station's bindings, calibration, comfort and serial ports", stationSettingsSchema)
  read(@Id() id: number): Promise<StationSettings> {
    return this.setups.read(id);
  }

  @Post('copy')
  @HttpCode(200)
  @Answers("The bay's other pods, which now have its bindings and comfort", settingsCopySchema)
  @Logged<unknown, SettingsCopy>(
    ({ result: { from, to } }) => `Copied the settings of ${from} to ${to.join(', ')}`,
  )
  copyToBay(@Id() id: number): Promise<SettingsCopy> {
    return this.setups.copyToBay(id);
  }

  @Delete()
  @Answers('The station, which is back to the built-in settings', stationSchema)
  @Logged<unknown, Station>(({ result }) => `Reset the settings of ${result.name}`)
  reset(@Id() id: number): Promise<Station> {
    return this.setups.reset(id);
  }
}
