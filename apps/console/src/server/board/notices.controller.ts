// Routes for the venue's notices on the lobby board.
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  boardNoticeSchema,
  listOf,
  noticeDraftSchema,
  noticePlaceSchema,
  pageQuerySchema,
  type BoardNotice,
  type List,
  type NoticeDraft,
  type NoticePlace,
  type PageQuery,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { pageOf } from '../http/lists';
import { NoticesService } from './notices.service';

const LoggedAs = (deed: string): MethodDecorator =>
  Logged<unknown, BoardNotice>(({ result }) => `${deed} the notice “${result.heading}”`);

@Controller('board/notices')
export class NoticesController {
  constructor(private readonly notices: NoticesService) {}

  @Get()
  @Answers('The notices in order, with any that have ended', listOf(boardNoticeSchema))
  async list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<BoardNotice>> {
    return pageOf(await this.notices.list(), page);
  }

  @Post()
  @LoggedAs('Added')
  @Answers('The notice, which is now the last', boardNoticeSchema)
  add(@Body({ schema: noticeDraftSchema }) draft: NoticeDraft): Promise<BoardNotice> {
    return this.notices.add(draft);
  }

  @Put(':id')
  @LoggedAs('Edited')
  @Answers('The notice, as changed', boardNoticeSchema)
  edit(
    @Id() id: number,
    @Body({ schema: noticeDraftSchema }) draft: NoticeDraft,
  ): Promise<BoardNotice> {
    return this.notices.edit(id, draft);
  }

  @Put(':id/place')
  @LoggedAs('Moved')
  @Answers('The notice, which has been moved', boardNoticeSchema)
  move(
    @Id() id: number,
    @Body({ schema: noticePlaceSchema }) { place }: NoticePlace,
  ): Promise<BoardNotice> {
    return this.notices.move(id, place);
  }

  @Delete(':id')
  @LoggedAs('Removed')
  @Answers('The notice, which is gone', boardNoticeSchema)
  remove(@Id() id: number): Promise<BoardNotice> {
    return this.notices.remove(id);
  }
}
