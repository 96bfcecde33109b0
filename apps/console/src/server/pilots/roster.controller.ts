// Routes for the roster as a whole: its files and its blocklist.
import {
  BadRequestException,
  Body,
  Controller,
  Get,
  HttpCode,
  Post,
  Put,
  Query,
  type StreamableFile,
} from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import {
  blocklistSchema,
  importQuerySchema,
  importReportSchema,
  type BlockedLines,
  type ImportQuery,
  type ImportReport,
} from '@podbay/formats';
import { Logged } from '../audit/logged';
import { Answers } from '../http/decorators';
import { download } from '../http/downloads';
import { BlocklistService } from './blocklist.service';
import { RosterFilesService } from './roster-files.service';

@Controller('roster')
export class RosterController {
  constructor(
    private readonly files: RosterFilesService,
    private readonly blocklist: BlocklistService,
  ) {}

  @Post('import')
  @HttpCode(200)
  @ApiConsumes('text/csv')
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  @Answers('What changed, or with `dryRun` what would', importReportSchema)
  @Logged<unknown, ImportReport>(({ result: { dryRun, added, updated } }) =>
    dryRun ? null : `Imported a roster: ${added} added, ${updated} updated`,
  )
  import(
    @Body() body: unknown,
    @Query({ schema: importQuerySchema }) query: ImportQuery,
  ): Promise<ImportReport> {
    if (body instanceof Uint8Array) return this.files.import(body, query);
    throw new BadRequestException('Send the file as the body, with Content-Type: text/csv.');
  }

  @Get('export')
  @Answers('The roster, as CSV')
  async export(): Promise<StreamableFile> {
    return download('roster.csv', await this.files.export(), 'text/csv; charset=utf-8');
  }

  @Get('blocklist')
  @Answers('What no callsign may say', blocklistSchema)
  readBlocklist(): Promise<BlockedLines> {
    return this.blocklist.read();
  }

  @Put('blocklist')
  @Answers('The blocklist, as changed', blocklistSchema)
  @Logged(() => 'Changed the blocklist')
  replaceBlocklist(@Body({ schema: blocklistSchema }) list: BlockedLines): Promise<BlockedLines> {
    return this.blocklist.replace(list);
  }
}
