// Routes for directing a camera ship from the console.
import { Body, Controller, Get, HttpCode, NotFoundException, Post } from '@nestjs/common';
import {
  cameraDirectionSchema,
  cameraMarkSchema,
  stationSchema,
  type CameraDirection,
  type CameraMark,
  type Station,
} from '@podbay/formats';
import { z } from 'zod';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { LoadedMissions } from '../missions/loaded-missions';
import { DirectingService } from './directing.service';
import { markOf } from './marks';

const missionCamerasSchema = z.object({ cameras: z.array(cameraMarkSchema) });

@Controller()
export class DirectingController {
  constructor(
    private readonly directing: DirectingService,
    private readonly loaded: LoadedMissions,
  ) {}

  @Get('missions/:id/cameras')
  @Answers('The trackside cameras that a mission was loaded with', missionCamerasSchema)
  cameras(@Id() id: number): { cameras: CameraMark[] } {
    const loaded = this.loaded.get(id);
    if (!loaded) throw new NotFoundException(`Mission ${id} is not loaded, so it has no cameras.`);
    return { cameras: loaded.mission.cameras.map(markOf) };
  }

  @Post('stations/:id/direct')
  @HttpCode(200)
  @Answers('The camera ship, which has been sent the direction', stationSchema)
  @Logged<CameraDirection, Station>(({ body, result }) => deedOf(body, result.name))
  direct(
    @Id() id: number,
    @Body({ schema: cameraDirectionSchema }) direction: CameraDirection,
  ): Promise<Station> {
    return this.directing.direct(id, direction);
  }
}

/** People count seats and cameras from 1. */
function deedOf(direction: CameraDirection, name: string): string {
  switch (direction.to) {
    case 'director':
      return `Handed ${name} to its director`;
    case 'pilot':
      return `Had ${name} follow pilot ${direction.seat + 1}`;
    case 'trackside':
      return `Cut ${name} to camera ${direction.camera + 1}`;
    case 'height':
      return `${direction.steps < 0 ? 'Lowered' : 'Raised'} ${name}`;
  }
}
