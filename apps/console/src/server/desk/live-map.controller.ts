// The route for the lines under a live map.
import { Controller, Get } from '@nestjs/common';
import { chartSchema, type Chart } from '@podbay/formats';
import { Answers, Id } from '../http/decorators';
import { LiveMapService } from './live-map.service';

@Controller('missions/:id/chart')
export class LiveMapController {
  constructor(private readonly liveMap: LiveMapService) {}

  @Get()
  @Answers("The radar lines of a loaded mission's map", chartSchema)
  chart(@Id() id: number): Chart {
    return this.liveMap.chart(id);
  }
}
