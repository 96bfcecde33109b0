// Routes for the venue's content. Staff plan missions with it, and a pod flies alone with it.
import { Controller, Get, Param, Res } from '@nestjs/common';
import type { Catalog, ContentFiles } from '@podbay/formats';
import type { Response } from 'express';
import { z } from 'zod';
import { StationsOnly } from '../access/access.guard';
import { Library } from '../core/library';
import { Answers } from '../http/decorators';
import { AssetStore } from './asset-store';

const contentHashSchema = z.object({ hash: z.string() });

@Controller()
export class ContentController {
  constructor(
    private readonly library: Library,
    private readonly assets: AssetStore,
  ) {}

  @Get('catalog')
  @Answers('The maps, scenarios, vehicles and paints that an egg can choose from')
  catalog(): Catalog {
    return this.library.catalog;
  }

  @Get('content')
  @Answers("The text of each of the content's files, by name", z.record(z.string(), z.string()))
  content(): ContentFiles {
    return this.library.files;
  }

  @Get('content/hash')
  @Answers('A hash that changes whenever any of the content does', contentHashSchema)
  contentHash(): z.infer<typeof contentHashSchema> {
    return { hash: this.library.hash };
  }

  @Get('assets/:sha256')
  @Answers('The bytes of an image, a model or a sound, by the hash on its card')
  asset(@Param('sha256') sha256: string, @Res() response: Response): Promise<void> {
    return this.assets.send(sha256, response);
  }
}

@Controller('station')
@StationsOnly()
export class StationContentController extends ContentController {}
