// Routes for the venue's content. Staff plan missions with it, and a pod flies alone with it.
import { Controller, Get } from '@nestjs/common';
import type { Catalog, ContentFiles } from '@podbay/formats';
import { z } from 'zod';
import { StationsOnly } from '../access/access.guard';
import { Library } from '../core/library';
import { Answers } from '../http/decorators';

const contentHashSchema = z.object({ hash: z.string() });

@Controller()
export class ContentController {
  constructor(private readonly library: Library) {}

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
}

@Controller('station')
@StationsOnly()
export class StationContentController extends ContentController {}
