// Routes for the library. A review station may search it and pin, but can lose nothing.
import {
  BadRequestException,
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  Post,
  Put,
  Query,
} from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import {
  spoolEntrySchema,
  spoolIdTextSchema,
  spoolListSchema,
  spoolName,
  spoolQuerySchema,
  uploadQuerySchema,
  uploadReceiptSchema,
  type SpoolEntry,
  type SpoolId,
  type SpoolList,
  type SpoolQuery,
  type UploadQuery,
  type UploadReceipt,
} from '@podbay/formats';
import { OpenToStations } from '../access/access.guard';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { SpoolIdParam } from '../spools/spool-id';
import { CardsService } from './cards.service';
import { UploadsService } from './uploads.service';

const named = (id: unknown): string => spoolName(spoolIdTextSchema.parse(id)).toLowerCase();

@Controller('spools')
export class LibraryController {
  constructor(
    private readonly cards: CardsService,
    private readonly uploads: UploadsService,
  ) {}

  @Get()
  @OpenToStations()
  @Answers('The stored spools that match, newest first', spoolListSchema)
  search(@Query({ schema: spoolQuerySchema }) query: SpoolQuery): Promise<SpoolList> {
    return this.cards.search(query);
  }

  @Get(':id/entry')
  @Answers('What the library has on one, even after pruning it', spoolEntrySchema)
  entry(@SpoolIdParam() id: SpoolId): Promise<SpoolEntry> {
    return this.cards.entry(id);
  }

  @Post()
  @HttpCode(200)
  @ApiConsumes('application/octet-stream')
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  @Answers('Takes in a spool from elsewhere, which counts in no score', uploadReceiptSchema)
  @Logged<unknown, UploadReceipt>(({ result: { outcome, entry } }) => {
    const name = spoolName(entry.id).toLowerCase();
    const lines = {
      added: `Uploaded ${entry.title} to the library, as ${name}`,
      restored: `Restored the spool of ${name}`,
      known: null,
    };
    return lines[outcome];
  })
  upload(
    @Body() body: unknown,
    @Query({ schema: uploadQuerySchema }) { file }: UploadQuery,
  ): Promise<UploadReceipt> {
    // An empty file arrives as no body at all.
    if (body === undefined || body instanceof Uint8Array) {
      return this.uploads.add(new Uint8Array(body ?? []), file);
    }
    throw new BadRequestException(
      'Send the spool as the body, with Content-Type: application/octet-stream.',
    );
  }

  @Delete(':id')
  @HttpCode(204)
  @Answers('Deletes an upload')
  @Logged(({ params }) => `Deleted ${named(params.id)} from the library`)
  remove(@SpoolIdParam() id: SpoolId): Promise<void> {
    return this.uploads.remove(id);
  }

  @Put(':id/pin')
  @OpenToStations()
  @Answers('Pins it, so that it is never pruned', spoolEntrySchema)
  @Logged(({ params }) => `Pinned ${named(params.id)}`)
  pin(@SpoolIdParam() id: SpoolId): Promise<SpoolEntry> {
    return this.cards.pin(id, true);
  }

  @Delete(':id/pin')
  @Answers('Unpins it, and starts its days of retention again', spoolEntrySchema)
  @Logged(({ params }) => `Unpinned ${named(params.id)}`)
  unpin(@SpoolIdParam() id: SpoolId): Promise<SpoolEntry> {
    return this.cards.pin(id, false);
  }
}
