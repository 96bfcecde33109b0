// Routes for a pilot's career, and for the promotions that a debrief shows.
import { Controller, Get, Query } from '@nestjs/common';
import {
  careerMissionSchema,
  careerSchema,
  listOf,
  pageQuerySchema,
  promotionSchema,
  type CareerMission,
  type List,
  type PageQuery,
  type PilotCareer,
  type Promotion,
} from '@podbay/formats';
import { OpenToStations } from '../access/access.guard';
import { Answers, Id } from '../http/decorators';
import { CareersService } from './careers.service';
import { CareerNewsService } from './news.service';

@Controller()
export class CareersController {
  constructor(
    private readonly careers: CareersService,
    private readonly news: CareerNewsService,
  ) {}

  @Get('pilots/:id/career')
  @Answers("A pilot's totals, rank, bests, ratings and achievements", careerSchema)
  read(@Id() pilotId: number): Promise<PilotCareer> {
    return this.careers.read(pilotId);
  }

  @Get('pilots/:id/missions')
  @Answers('The finished missions that they flew, latest first', listOf(careerMissionSchema))
  missions(
    @Id() pilotId: number,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<List<CareerMission>> {
    return this.careers.missions(pilotId, page);
  }

  @Get('spools/:id/promotions')
  @OpenToStations()
  @Answers('Whom its mission promoted, highest rank first', listOf(promotionSchema))
  async promotions(@Id() missionId: number): Promise<List<Promotion>> {
    const items = await this.news.promotionsOf(missionId);
    return { items, total: items.length };
  }
}
