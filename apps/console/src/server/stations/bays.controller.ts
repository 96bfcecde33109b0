// Routes for bays.
import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import {
  bayChangeSchema,
  bayInputSchema,
  baySchema,
  listOf,
  pageQuerySchema,
  type Bay,
  type BayChange,
  type BayInput,
  type List,
  type PageQuery,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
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
  @Logged<BayInput, Bay>(({ result }) => `Added ${result.name}`)
  add(@Body({ schema: bayInputSchema }) input: BayInput): Promise<Bay> {
    return this.bays.add(input);
  }

  @Patch(':id')
  @Answers('The bay, as changed', baySchema)
  @Logged<BayChange, Bay>(({ body, result }) => wordChange(body, result))
  change(@Id() id: number, @Body({ schema: bayChangeSchema }) change: BayChange): Promise<Bay> {
    return this.bays.change(id, change);
  }

  @Delete(':id')
  @HttpCode(204)
  @Answers('The bay is gone')
  @Logged(({ params }) => `Removed bay ${params.id}`)
  remove(@Id() id: number): Promise<void> {
    return this.bays.remove(id);
  }
}

function wordChange(change: BayChange, { id, name }: Bay): string {
  const { autoLaunchSeconds, pilotsMayChoose, site } = change;
  const deeds: string[] = [];
  if (autoLaunchSeconds === null) deeds.push(`Turned auto-launch off in ${name}`);
  else if (autoLaunchSeconds !== undefined) {
    deeds.push(`Set ${name} to auto-launch after ${autoLaunchSeconds} s`);
  }
  if (pilotsMayChoose !== undefined) {
    deeds.push(
      `Turned pilots' choice of mech and level ${pilotsMayChoose ? 'on' : 'off'} in ${name}`,
    );
  }
  if (site !== undefined) deeds.push(`Placed ${name} at ${site ?? 'this venue'}`);
  return deeds.join('. ') || `Renamed bay ${id} to ${name}`;
}
