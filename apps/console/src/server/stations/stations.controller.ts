// Routes for stations, and for the screens that wait to become one.
import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import {
  listOf,
  pageQuerySchema,
  pairingSchema,
  stationAcceptSchema,
  stationChangeSchema,
  stationSchema,
  type List,
  type PageQuery,
  type Pairing,
  type Station,
  type StationAccept,
  type StationChange,
} from '@podbay/formats';
import { Answers, Id } from '../http/decorators';
import { pageOf } from '../http/lists';
import { ScreensService } from './screens.service';
import { StationsService } from './stations.service';

@Controller()
export class StationsController {
  constructor(
    private readonly stations: StationsService,
    private readonly screens: ScreensService,
  ) {}

  @Get('pairings')
  @Answers('The screens that show a pairing code', listOf(pairingSchema))
  pairings(@Query({ schema: pageQuerySchema }) page: PageQuery): List<Pairing> {
    return pageOf(this.screens.pairings(), page);
  }

  @Get('stations')
  @Answers('Stations, oldest first', listOf(stationSchema))
  async list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<Station>> {
    return pageOf(await this.stations.list(), page);
  }

  @Post('stations')
  @Answers('The station that the screen has become', stationSchema)
  accept(@Body({ schema: stationAcceptSchema }) accept: StationAccept): Promise<Station> {
    return this.stations.accept(accept);
  }

  @Patch('stations/:id')
  @Answers('The station, as changed', stationSchema)
  change(
    @Id() id: number,
    @Body({ schema: stationChangeSchema }) change: StationChange,
  ): Promise<Station> {
    return this.stations.change(id, change);
  }

  @Delete('stations/:id')
  @HttpCode(204)
  @Answers('The station is retired, and its screen shows a pairing code')
  retire(@Id() id: number): Promise<void> {
    return this.stations.retire(id);
  }
}
