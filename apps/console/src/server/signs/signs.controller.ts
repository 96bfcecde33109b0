// The routes that feed the signs. A sign's screen is not paired, and tells only what the room can see.
import { Controller, Get, Query } from '@nestjs/common';
import {
  listOf,
  pageQuerySchema,
  signSchema,
  type List,
  type PageQuery,
  type Sign,
} from '@podbay/formats';
import { Calling, Public, StationsOnly } from '../access/access.guard';
import type { Caller } from '../access/callers.service';
import { Answers, Id } from '../http/decorators';
import { pageOf } from '../http/lists';
import { SignsService } from './signs.service';

@Controller('signs')
export class SignsController {
  constructor(private readonly signs: SignsService) {}

  @Get()
  @Public()
  @Answers("What each pod's sign shows", listOf(signSchema))
  async list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<List<Sign>> {
    return pageOf(await this.signs.list(), query);
  }

  @Get(':id')
  @Public()
  @Answers("What one pod's sign shows", signSchema)
  read(@Id() id: number): Promise<Sign> {
    return this.signs.read(id);
  }
}

@Controller('station/sign')
@StationsOnly()
export class OwnSignController {
  constructor(private readonly signs: SignsService) {}

  @Get()
  @Answers("What the calling pod's sign shows", signSchema)
  read(@Calling() { id }: Caller): Promise<Sign> {
    return this.signs.readOwn(id);
  }
}
