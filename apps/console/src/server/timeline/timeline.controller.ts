// Routes for the day's plan, and for moving a mission in it.
import { Body, Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import {
  missionSchema,
  reorderSchema,
  retimeSchema,
  timelineQuerySchema,
  timelineSchema,
  type MissionView,
  type Reorder,
  type Retime,
  type Timeline,
  type TimelineQuery,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { MissionViewsService } from '../missions/mission-views.service';
import { TimelineService } from './timeline.service';

@Controller()
export class TimelineController {
  constructor(
    private readonly timeline: TimelineService,
    private readonly views: MissionViewsService,
  ) {}

  @Get('timeline')
  @Answers('What has flown, is flying and will fly on a day, by bay', timelineSchema)
  read(@Query({ schema: timelineQuerySchema }) { day }: TimelineQuery): Promise<Timeline> {
    return this.timeline.read(day);
  }

  @Post('missions/:id/reorder')
  @HttpCode(200)
  @Answers('The mission, in its place in the queue', missionSchema)
  @Logged<Reorder>(
    ({ params, body }) => `Put mission ${params.id} ${body.place} mission ${body.missionId}`,
  )
  async reorder(
    @Id() id: number,
    @Body({ schema: reorderSchema }) move: Reorder,
  ): Promise<MissionView> {
    await this.timeline.reorder(id, move);
    return this.views.read(id);
  }

  @Post('missions/:id/retime')
  @HttpCode(200)
  @Answers('The mission, at its time', missionSchema)
  @Logged<Retime>(({ params, body }) =>
    body.startsAt
      ? `Moved mission ${params.id} to another time`
      : `Made mission ${params.id} a walk-in`,
  )
  async retime(
    @Id() id: number,
    @Body({ schema: retimeSchema }) time: Retime,
  ): Promise<MissionView> {
    await this.timeline.retime(id, time);
    return this.views.read(id);
  }
}
