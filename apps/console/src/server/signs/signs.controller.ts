// The routes that feed the signs. A sign's screen is not paired, and tells only what the room can see.
import { Controller, ForbiddenException, Get, Query } from '@nestjs/common';
import {
  listOf,
  pageQuerySchema,
  signSchema,
  type List,
  type PageQuery,
  type Sign,
} from '@podbay/formats';
import { Calling, OpenToStations, Public } from '../access/access.guard';
import type { Caller } from '../access/callers.service';
import { Answers, Id } from '../http/decorators';
import { pageOf } from '../http/lists';
import { SignsService } from './signs.service';

@Controller()
export class SignsController {
  constructor(private readonly signs: SignsService) {}

  @Get('signs')
  @Public()
  @Answers("What each pod's sign shows", listOf(signSchema))
  async list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<List<Sign>> {
    return pageOf(await this.signs.list(), query);
  }

  @Get('signs/:id')
  @Public()
  @Answers("What one pod's sign shows", signSchema)
  read(@Id() id: number): Promise<Sign> {
    return this.signs.read(id);
  }

  @Get('station/sign')
  @OpenToStations()
  @Answers("What the calling pod's sign shows", signSchema)
  readOwn(@Calling() { kind, id }: Caller): Promise<Sign> {
    if (kind !== 'station') throw new ForbiddenException('Only a paired station has a sign.');
    return this.signs.read(id);
  }
}
