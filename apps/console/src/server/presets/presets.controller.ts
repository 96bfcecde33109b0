// Routes for presets.
import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import {
  listOf,
  pageQuerySchema,
  presetInputSchema,
  presetSchema,
  type List,
  type PageQuery,
  type Preset,
  type PresetInput,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers, Id } from '../http/decorators';
import { pageOf } from '../http/lists';
import { PresetsService } from './presets.service';

@Controller('presets')
export class PresetsController {
  constructor(private readonly presets: PresetsService) {}

  @Get()
  @Answers('Presets, oldest first', listOf(presetSchema))
  async list(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<List<Preset>> {
    return pageOf(await this.presets.list(), page);
  }

  @Post()
  @Logged<PresetInput, Preset>(({ result }) => `Added the preset "${result.name}"`)
  @Answers('The new preset', presetSchema)
  add(@Body({ schema: presetInputSchema }) input: PresetInput): Promise<Preset> {
    return this.presets.add(input);
  }

  @Put(':id')
  @Logged<PresetInput, Preset>(({ result }) => `Changed the preset "${result.name}"`)
  @Answers('The preset, as changed', presetSchema)
  replace(
    @Id() id: number,
    @Body({ schema: presetInputSchema }) input: PresetInput,
  ): Promise<Preset> {
    return this.presets.replace(id, input);
  }

  @Delete(':id')
  @HttpCode(204)
  @Logged(({ params }) => `Deleted preset ${params.id}`)
  @Answers('The preset is gone')
  remove(@Id() id: number): Promise<void> {
    return this.presets.remove(id);
  }
}
