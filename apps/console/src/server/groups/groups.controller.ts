// Routes for checking groups in.
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import {
  callsignQuerySchema,
  groupInputSchema,
  listOf,
  missionSchema,
  openingQuerySchema,
  openingSchema,
  type CallsignQuery,
  type GroupInput,
  type List,
  type MissionView,
  type Opening,
  type OpeningQuery,
} from '@podbay/formats';
import { z } from 'zod';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { MissionViewsService } from '../missions/mission-views.service';
import { BerthsService } from './berths.service';
import { FlyersService } from './flyers.service';
import { GroupsService } from './groups.service';

@Controller()
export class GroupsController {
  constructor(
    private readonly groups: GroupsService,
    private readonly berths: BerthsService,
    private readonly flyers: FlyersService,
    private readonly views: MissionViewsService,
  ) {}

  @Post('groups')
  @Logged<GroupInput, MissionView>(
    ({ body, result }) => `Checked in a group of ${body.pilots.length} as mission ${result.id}`,
  )
  @Answers("The group's mission, seated and queued", missionSchema)
  async checkIn(@Body({ schema: groupInputSchema }) input: GroupInput): Promise<MissionView> {
    return this.views.read(await this.groups.checkIn(input));
  }

  @Get('groups/openings')
  @Answers('Where so many could fly, best first', listOf(openingSchema))
  async openings(
    @Query({ schema: openingQuerySchema }) wish: OpeningQuery,
  ): Promise<List<Opening>> {
    const items = (await this.berths.openings(wish)).map((opening) => openingSchema.parse(opening));
    return { items, total: items.length };
  }

  @Get('groups/callsigns')
  @Answers('Made-up callsigns', listOf(z.string()))
  async callsigns(
    @Query({ schema: callsignQuerySchema }) { count }: CallsignQuery,
  ): Promise<List<string>> {
    return { items: await this.flyers.freshCallsigns(count), total: count };
  }

  @Post('missions/:id/again')
  @Logged<unknown, MissionView>(
    ({ params, result }) =>
      `Queued the group of mission ${params.id} again, as mission ${result.id}`,
  )
  @Answers('The same group and mission, queued', missionSchema)
  async again(@Id() id: number): Promise<MissionView> {
    return this.views.read(await this.groups.again(id));
  }
}
