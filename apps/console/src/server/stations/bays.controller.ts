// Routes for bays.
import { Body, Controller, Delete, Get, HttpCode, Post, Query } from '@nestjs/common';
import {
  bayInputSchema,
  baySchema,
  listOf,
  pageQuerySchema,
  type Bay,
  type BayInput,
  type List,
  type PageQuery,
} from '@podbay/formats';
import { Answers, Id } from '../http/decorators';
import { pageOf } from '../http/lists';
import { BaysService } from './bays.service';

@Controller('bays')
export class BaysController {
  constructor(private readonly bays: BaysService) {}

  @Get()
  @Answers('Bays, oldest first', listOf(baySchema))
  async list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<Bay>> {
    return pageOf(await this.bays.list(), page);
  }

  @Post()
  @Answers('The new bay', baySchema)
  add(@Body({ schema: bayInputSchema }) input: BayInput): Promise<Bay> {
    return this.bays.add(input);
  }

  @Delete(':id')
  @HttpCode(204)
  @Answers('The bay is gone')
  remove(@Id() id: number): Promise<void> {
    return this.bays.remove(id);
  }
}
