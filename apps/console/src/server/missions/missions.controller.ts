// Routes for scheduling missions and reading them.
import {
  applyDecorators,
  Body,
  Controller,
  Get,
  Post,
  Put,
  Query,
  type StreamableFile,
} from '@nestjs/common';
import { ApiBody, ApiConsumes, type SchemaObject } from '@nestjs/swagger';
import {
  listOf,
  missionFromEditorSchema,
  missionFromTextSchema,
  missionQuerySchema,
  missionSchema,
  type List,
  type MissionQuery,
  type MissionView,
} from '@podbay/formats';
import { z } from 'zod';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { download } from '../http/downloads';
import { BookingPipe, type Booking } from './booking.pipe';
import { MissionViewsService } from './mission-views.service';
import { ScheduleService } from './schedule.service';

function TakesBooking(): MethodDecorator {
  const forms = z.union([missionFromEditorSchema, missionFromTextSchema, z.string()]);
  const schema = z.toJSONSchema(forms, { io: 'input', target: 'openapi-3.0' }) as SchemaObject;
  const description = "The editor's JSON, `{egg}` with an egg's text, or the egg file itself.";
  return applyDecorators(
    ApiConsumes('application/json', 'text/plain'),
    ApiBody({ description, schema }),
  );
}

@Controller('missions')
export class MissionsController {
  constructor(
    private readonly schedule: ScheduleService,
    private readonly views: MissionViewsService,
  ) {}

  @Get()
  @Answers('Missions, newest first', listOf(missionSchema))
  list(@Query({ schema: missionQuerySchema }) query: MissionQuery): Promise<List<MissionView>> {
    return this.views.list(query);
  }

  @Post()
  @TakesBooking()
  @Answers('The scheduled mission', missionSchema)
  @Logged<unknown, MissionView>(({ result }) => `Queued mission ${result.id}`)
  async add(@Body(new BookingPipe()) booking: Booking): Promise<MissionView> {
    return this.views.read(await this.schedule.book(booking));
  }

  @Get(':id')
  @Answers('The mission', missionSchema)
  read(@Id() id: number): Promise<MissionView> {
    return this.views.read(id);
  }

  @Put(':id')
  @TakesBooking()
  @Answers('The mission, as changed', missionSchema)
  @Logged(({ params }) => `Changed mission ${params.id}`)
  async replace(@Id() id: number, @Body(new BookingPipe()) booking: Booking): Promise<MissionView> {
    await this.schedule.replace(id, booking);
    return this.views.read(id);
  }

  @Get(':id/egg')
  @Answers('Its egg, as it was given')
  async egg(@Id() id: number): Promise<StreamableFile> {
    const { egg } = await this.schedule.find(id);
    return download(`mission-${id}.egg`, Buffer.from(egg), 'text/plain; charset=utf-8');
  }
}
