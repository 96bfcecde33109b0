// Routes for each map's trackside cameras: the staff's, and the one that a camera ship writes by.
import {
  BadRequestException,
  Body,
  Controller,
  Delete,
  ForbiddenException,
  Get,
  Param,
  Put,
  Query,
  type StreamableFile,
} from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import {
  camFromStationSchema,
  camUploadQuerySchema,
  chartSchema,
  decodeText,
  listOf,
  mapCamerasSchema,
  pageQuerySchema,
  type CamFromStation,
  type CamUploadQuery,
  type Chart,
  type List,
  type MapCameras,
  type PageQuery,
} from '@podbay/formats';
import { Calling, StationsOnly } from '../access/access.guard';
import type { Caller } from '../access/callers.service';
import { LogService } from '../audit/log.service';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { download } from '../http/downloads';
import { pageOf } from '../http/lists';
import { StationsService } from '../stations/stations.service';
import { CamerasService } from './cameras.service';

const camerasOf = ({ title, cameras }: MapCameras): string =>
  `${cameras.length} ${cameras.length === 1 ? 'camera' : 'cameras'} for ${title}`;

@Controller('cameras')
export class CamerasController {
  constructor(private readonly cameras: CamerasService) {}

  @Get()
  @Answers('Each map, with the cameras that its next mission will have', listOf(mapCamerasSchema))
  async list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<MapCameras>> {
    return pageOf(await this.cameras.list(), page);
  }

  @Get(':map')
  @Answers("The map's `.cam`: the venue's own as it was given, or else the shipped one")
  async download(@Param('map') map: string): Promise<StreamableFile> {
    const { file, text } = await this.cameras.file(map);
    return download(file, Buffer.from(text));
  }

  @Get(':map/chart')
  @Answers("The map's radar lines", chartSchema)
  chart(@Param('map') map: string): Chart {
    return this.cameras.chart(map);
  }

  @Put(':map')
  @ApiConsumes('application/octet-stream')
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  @Answers("The map, with the venue's own cameras", mapCamerasSchema)
  @Logged<unknown, MapCameras>(({ result }) => `Uploaded ${camerasOf(result)}`)
  upload(
    @Param('map') map: string,
    @Query({ schema: camUploadQuerySchema }) { file = `${map}.cam` }: CamUploadQuery,
    @Body() body: unknown,
  ): Promise<MapCameras> {
    const bytes = body ?? Buffer.alloc(0);
    if (!Buffer.isBuffer(bytes)) {
      throw new BadRequestException('Send the file as the body, under any content type but JSON.');
    }
    // This is only the check, since it drops a byte-order mark that a download must give back.
    decodeText(bytes, file);
    return this.cameras.save(map, bytes.toString(), file);
  }

  @Delete(':map')
  @Answers('The map, with its shipped cameras', mapCamerasSchema)
  @Logged<unknown, MapCameras>(({ result }) => `Went back to the shipped ${camerasOf(result)}`)
  revert(@Param('map') map: string): Promise<MapCameras> {
    return this.cameras.revert(map);
  }
}

@Controller('station/cameras')
@StationsOnly()
export class StationCamerasController {
  constructor(
    private readonly cameras: CamerasService,
    private readonly stations: StationsService,
    private readonly log: LogService,
  ) {}

  @Put()
  @Answers("The map, with these as the venue's own cameras", mapCamerasSchema)
  async write(
    @Calling() { id, name }: Caller,
    @Body({ schema: camFromStationSchema }) cam: CamFromStation,
  ): Promise<MapCameras> {
    const { role } = this.stations.toStation(await this.stations.find(id));
    if (role !== 'camera') {
      throw new ForbiddenException(`${name} is not a camera ship, so it cannot write cameras.`);
    }
    const saved = await this.cameras.revise(cam);
    await this.log.write(`${name} (station)`, `Wrote ${camerasOf(saved)}`);
    return saved;
  }
}
