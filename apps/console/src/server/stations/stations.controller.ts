// Routes for stations, and for the screens that wait to become one.
import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Put, Query } from '@nestjs/common';
import {
  listOf,
  outOfServiceSchema,
  pageQuerySchema,
  pairingSchema,
  stationAcceptSchema,
  stationChangeSchema,
  stationSchema,
  type List,
  type OutOfService,
  type PageQuery,
  type Pairing,
  type Station,
  type StationAccept,
  type StationChange,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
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
  @Logged<unknown, Station>(({ result }) => `Paired ${result.name}`)
  accept(@Body({ schema: stationAcceptSchema }) accept: StationAccept): Promise<Station> {
    return this.stations.accept(accept);
  }

  @Patch('stations/:id')
  @Answers('The station, as changed', stationSchema)
  @Logged<unknown, Station>(({ result }) => `Changed station ${result.id}, ${result.name}`)
  change(
    @Id() id: number,
    @Body({ schema: stationChangeSchema }) change: StationChange,
  ): Promise<Station> {
    return this.stations.change(id, change);
  }

  @Delete('stations/:id')
  @HttpCode(204)
  @Answers('The station is retired, and its screen shows a pairing code')
  @Logged<unknown, Station>(({ result }) => `Retired ${result.name}`)
  retire(@Id() id: number): Promise<Station> {
    return this.stations.retire(id);
  }

  @Put('stations/:id/out-of-service')
  @Answers('The station, whose screen says that it is out of service', stationSchema)
  @Logged<unknown, Station>(({ result }) => `Took ${result.name} out of service`)
  takeOutOfService(
    @Id() id: number,
    @Body({ schema: outOfServiceSchema }) { reason }: OutOfService,
  ): Promise<Station> {
    return this.stations.takeOutOfService(id, reason);
  }

  @Delete('stations/:id/out-of-service')
  @Answers('The station, back in service', stationSchema)
  @Logged<unknown, Station>(({ result }) => `Put ${result.name} back in service`)
  putInService(@Id() id: number): Promise<Station> {
    return this.stations.putInService(id);
  }

  @Post('stations/:id/answer')
  @HttpCode(200)
  @Answers('The station, with its call for help cleared', stationSchema)
  @Logged<unknown, Station>(({ result }) => `Answered the call from ${result.name}`)
  answer(@Id() id: number): Promise<Station> {
    return this.stations.answer(id);
  }
}
