// Routes for how long spools and tapes are kept.
import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import {
  pruningQuerySchema,
  pruningSchema,
  retentionSchema,
  holdingsSchema,
  type Pruning,
  type PruningQuery,
  type Retention,
  type Holdings,
} from '@podbay/formats';
import { AdminOnly } from '../access/access.guard';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { RetentionService } from './retention.service';

@Controller('retention')
export class RetentionController {
  constructor(private readonly retention: RetentionService) {}

  @Get()
  @Answers('How long spools are kept, and how much they take up', holdingsSchema)
  read(): Promise<Holdings> {
    return this.retention.holdings();
  }

  @Get('preview')
  @Answers('What keeping this many days would remove today', pruningSchema)
  preview(@Query({ schema: pruningQuerySchema }) { keepDays }: PruningQuery): Promise<Pruning> {
    return this.retention.preview(keepDays);
  }

  @Put()
  @AdminOnly()
  @Answers('The setting, as changed. Pruning follows once nothing is in flight', holdingsSchema)
  @Logged<Retention>(({ body: { keepDays } }) =>
    keepDays === null
      ? 'Set the library to keep everything'
      : `Set the library to keep ${keepDays} day${keepDays === 1 ? '' : 's'}`,
  )
  change(@Body({ schema: retentionSchema }) retention: Retention): Promise<Holdings> {
    return this.retention.change(retention);
  }
}
