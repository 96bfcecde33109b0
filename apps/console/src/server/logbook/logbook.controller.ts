// Routes for the leaderboard, and for counting the ratings again.
import { Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import {
  leaderboardQuerySchema,
  leaderboardRowSchema,
  listOf,
  recountSchema,
  type LeaderboardQuery,
  type LeaderboardRow,
  type List,
  type Recount,
} from '@podbay/formats';
import { AdminOnly, Calling, Public } from '../access/access.guard';
import type { Caller } from '../access/callers.service';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { Leaderboard } from './leaderboard.service';
import { RecountService } from './recount.service';

@Controller()
export class LogbookController {
  constructor(
    private readonly leaderboard: Leaderboard,
    private readonly recounts: RecountService,
  ) {}

  @Get('leaderboard')
  @Public()
  @Answers(
    "The period's pilots: by wins and then points, or for all time by rating",
    listOf(leaderboardRowSchema),
  )
  async list(
    @Query({ schema: leaderboardQuerySchema }) query: LeaderboardQuery,
    @Calling() caller: Caller | null,
  ): Promise<List<LeaderboardRow>> {
    const { items, total } = await this.leaderboard.read(query);
    const isStaff = caller !== null && caller.role !== 'station';
    return { items: isStaff ? items : items.map((row) => ({ ...row, pilotId: undefined })), total };
  }

  @Get('ratings/recount')
  @Answers('How many missions wait to be counted again', recountSchema)
  progress(): Promise<Recount> {
    return this.recounts.read();
  }

  @Post('ratings/recount')
  @AdminOnly()
  @HttpCode(202)
  @Answers('Every mission is being counted again, in the background', recountSchema)
  @Logged(() => 'Started a recount of all ratings and totals')
  recount(): Promise<Recount> {
    return this.recounts.start();
  }
}
